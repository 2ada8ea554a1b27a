/** Help text, made from what the commands declare. */

import type { Command } from "./command.ts";

export function toolHelp(commands: ReadonlyMap<string, Command>): string[] {
  return [
    "Usage: dino <command> [flags]",
    "",
    "Commands:",
    ...columns([...commands].map(([name, { summary }]) => [name, summary])),
    "",
    "Flags:",
    ...columns([
      ["-h, --help", "Show this, or after a command, that command's flags."],
      ["--version", "Show the version."],
    ]),
    "",
    "Exit codes: 0 success; 1 it ran, and the answer is no; 2 bad usage or unreadable input.",
  ];
}

export function commandHelp(name: string, command: Command): string[] {
  const { summary, flags, operands, examples } = command;
  const operand = operands && `${operands.value}${operands.repeats ? "…" : ""}`;
  const takes = !operand ? "" : operands.optional ? ` [${operand}]` : ` ${operand}`;
  const rows = Object.entries(flags).map(([key, { value, repeats, help }]): Row => [
    value ? `--${key} ${value}` : `--${key}`,
    repeats ? `${help} May be repeated.` : help,
  ]);
  return [
    `Usage: dino ${name}${takes} [flags]`,
    "",
    summary,
    "",
    "Flags:",
    ...columns([...rows, ["-h, --help", "Show this."]]),
    ...examples ? ["", "Examples:", ...examples.map((line) => `  ${line}`)] : [],
  ];
}

type Row = [term: string, meaning: string];

function columns(rows: Row[]): string[] {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`);
}
