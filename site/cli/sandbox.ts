/** The sandbox, on the command line: the same files that a browser gets. */
import {
  createSandbox,
  readSandboxFiles,
  type Sandbox,
  type SandboxFiles,
} from "../../core/sandbox/mod.ts";
import { buildSandbox } from "../build/mod.ts";

let sandboxFiles: Promise<SandboxFiles> | undefined;

/** Close it when done: its workers keep the process alive. */
export function openSandbox({ keepSpare = navigator.hardwareConcurrency > 2 } = {}): Sandbox {
  return createSandbox(() => sandboxFiles ??= loadSandboxFiles(), { keepSpare });
}

/** Opens one sandbox, when it is first asked for. */
export function lazySandbox(): () => Sandbox {
  let sandbox: Sandbox | undefined;
  return () => sandbox ??= openSandbox();
}

async function loadSandboxFiles(): Promise<SandboxFiles> {
  const files = await buildSandbox();
  return readSandboxFiles((name) => Promise.resolve(files.get(name) ?? new Uint8Array()));
}
