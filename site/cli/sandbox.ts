/** The sandbox, on the command line: the same files that a browser gets. */
import { createSandbox, readKit, type Sandbox } from "../../core/sandbox/mod.ts";
import type { Kit } from "../../core/sandbox/protocol.ts";

let kit: Promise<Kit> | undefined;

/** Close it when done: its workers keep the process alive. */
export function openSandbox({ keepSpare = navigator.hardwareConcurrency > 2 } = {}): Sandbox {
  return createSandbox(() => kit ??= buildKit(), { keepSpare });
}

/** Opens one sandbox, when it is first asked for. */
export function lazySandbox(): () => Sandbox {
  let sandbox: Sandbox | undefined;
  return () => sandbox ??= openSandbox();
}

async function buildKit(): Promise<Kit> {
  // Loaded late, so that a command with no guests never waits for the bundler.
  const { buildSandbox } = await import("../build/sandbox.ts");
  const files = await buildSandbox();
  return readKit((name) => Promise.resolve(files.get(name) ?? new Uint8Array()));
}
