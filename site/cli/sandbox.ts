/** The sandbox, on the command line: the same files that a browser gets. */
import {
  createSandbox,
  readSandboxFiles,
  type Sandbox,
  type SandboxFiles,
} from "../../core/sandbox/mod.ts";

let sandboxFiles: Promise<SandboxFiles> | undefined;

/** Close it when done: its workers keep the process alive. */
export function openSandbox({ keepSpare = navigator.hardwareConcurrency > 2 } = {}): Sandbox {
  return createSandbox(() => sandboxFiles ??= buildSandboxFiles(), { keepSpare });
}

/** Opens one sandbox, when it is first asked for. */
export function lazySandbox(): () => Sandbox {
  let sandbox: Sandbox | undefined;
  return () => sandbox ??= openSandbox();
}

async function buildSandboxFiles(): Promise<SandboxFiles> {
  // Loaded late, so that a command with no guests never waits for the bundler.
  const { buildSandbox } = await import("../build/sandbox.ts");
  const files = await buildSandbox();
  return readSandboxFiles((name) => Promise.resolve(files.get(name) ?? new Uint8Array()));
}
