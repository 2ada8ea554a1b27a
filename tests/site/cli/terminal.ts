/** A command in a real pseudo-terminal, with an emulator to read its screen. */

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import xterm from "@xterm/headless";
import { testNeeding } from "../../needs.ts";
import { ROOT } from "../../scratch.ts";

const PATIENCE_MS = 40_000;
const COLOUR_TERMINAL = {
  TERM: "xterm-256color",
  COLORTERM: "truecolor",
  LC_ALL: "C.UTF-8",
  NO_COLOR: "",
};

export const DINO = [
  Deno.execPath(),
  "run",
  "-A",
  // Deno clears a progress bar of its own, even on a dumb terminal.
  "--quiet",
  "--node-modules-dir=manual",
  join(ROOT, "site/cli/main.ts"),
];

const canRun = (program: string, ...args: string[]) => spawnSync(program, args).status === 0;
const isEquipped = canRun("python3", "-c", "import termios") && canRun("ps", "-p", `${Deno.pid}`);

export const terminalTest = testNeeding(isEquipped, "install python3 and ps");

export function inTerminal(
  command: string[],
  { columns = 80, rows = 24, env = {}, cwd = ROOT } = {},
) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const script = join(ROOT, "tests/site/cli/terminal.py");
  // Only the command gets `env`, whose PATH may have no Python in it.
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const withEnv = ["env", ...variables, ...command];
  const relay = spawn("python3", [script, `${columns}`, `${rows}`, ...withEnv], {
    cwd,
    env: { ...Deno.env.toObject(), ...COLOUR_TERMINAL },
  });
  const closed = once(relay, "close");
  const answers = createInterface({ input: relay.stderr })[Symbol.asyncIterator]();
  const order = (what: object) => void relay.stdin.write(`${JSON.stringify(what)}\n`);
  const answer = async () => JSON.parse((await answers.next()).value);
  const digested = () => new Promise<void>((resolve) => emulator.write("", resolve));
  let output = "";
  relay.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    emulator.write(text);
  });

  function lines(): string[] {
    const { active } = emulator.buffer;
    const line = (row: number) => active.getLine(active.baseY + row)!.translateToString(true);
    return Array.from({ length: emulator.rows }, (_, row) => line(row));
  }

  async function until<T>(condition: () => T): Promise<NonNullable<T>> {
    for (const start = Date.now();; await sleep(10)) {
      await digested();
      const result = condition();
      if (result) return result;
      assert.ok(Date.now() - start < PATIENCE_MS, `Never: ${condition}\n${lines().join("\n")}`);
    }
  }

  return {
    emulator,
    lines,
    until,
    /** All that the command has sent. */
    output: () => output,
    shows: (pattern: RegExp) => until(() => lines().join("\n").match(pattern)),
    type: (text: string) => order({ type: text }),
    signal: (name: string) => order({ signal: name }),
    resize(columns: number, rows: number) {
      emulator.resize(columns, rows);
      order({ size: [columns, rows] });
    },
    async isRaw(): Promise<boolean> {
      order({ ask: true });
      return (await answer()).raw;
    },
    async ended(): Promise<{ code: number; raw: boolean }> {
      await until(() => relay.exitCode !== null);
      const result = await answer();
      await closed;
      await digested();
      return result;
    },
    async [Symbol.asyncDispose]() {
      relay.stdin.end();
      await closed;
      await digested();
      emulator.dispose();
    },
  };
}

export type Session = ReturnType<typeof inTerminal>;
