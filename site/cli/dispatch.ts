/** Chooses between the commands, which have a file each in `commands/`. */

import manifest from "../../package.json" with { type: "json" };
import { type Command, EXIT, type ExitCode, UsageError } from "./command.ts";
import { COMMANDS } from "./commands/mod.ts";
import { returnToUsersFolder } from "./files.ts";
import { parseArguments } from "./flags.ts";
import { commandHelp, toolHelp } from "./help.ts";
import { explain } from "./errors.ts";
import { printLine, printNotice } from "./output.ts";

const asksForHelp = (arg: string) => arg === "--help" || arg === "-h";

async function dispatch([name, ...args]: string[]): Promise<ExitCode> {
  const choices = `The commands are ${[...COMMANDS.keys()].join(", ")}. See "dino --help".`;
  if (name === undefined) throw new UsageError(`No command was given. ${choices}`);
  if (name === "--version") return show([manifest.version]);
  if (name === "help" && args.length > 0) return dispatch([args[0], "--help"]);
  if (name === "help" || asksForHelp(name)) return show(toolHelp(await loadAll()));

  const load = COMMANDS.get(name);
  if (!load) throw new UsageError(`Unknown command "${name}". ${choices}`);
  const { default: command } = await load();
  if (args.some(asksForHelp)) return show(commandHelp(name, command));
  const { flags, operands } = parseArguments(name, command, args);
  return command.run(flags, operands);
}

async function loadAll(): Promise<Map<string, Command>> {
  const commands = new Map<string, Command>();
  for (const [name, load] of COMMANDS) commands.set(name, (await load()).default);
  return commands;
}

function show(lines: string[]): ExitCode {
  for (const line of lines) printLine(line);
  return EXIT.success;
}

export async function runCommandLine(args: string[]): Promise<ExitCode> {
  try {
    returnToUsersFolder();
    return await dispatch(args);
  } catch (error) {
    const known = explain(error);
    // Anything else is a fault in this program, and its stack trace is the bug report.
    if (!known) throw error;
    printNotice(`dino: ${known.message}`);
    return known.code;
  }
}
