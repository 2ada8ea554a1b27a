/** Reads the built files that a sandbox is made from, wherever they are kept. */
import type { RuntimeBundle, SandboxFiles } from "./protocol.ts";

export const SANDBOX_FILES = ["sandbox.js", "runtime.json", "quickjs.wasm"] as const;

/** runtime.json. It holds only the modules that no page imports, so none is shipped twice. */
export interface RuntimeIndex extends RuntimeBundle {
  /** The file names of the other modules, which lie beside it. */
  readonly beside: readonly string[];
}

/** `read` is asked for each of `SANDBOX_FILES`, and then for each file in `beside`. */
export async function readSandboxFiles(
  read: (name: string) => Promise<Uint8Array<ArrayBuffer>>,
): Promise<SandboxFiles> {
  if (typeof WebAssembly === "undefined") {
    throw new Error("Shared plugins need WebAssembly, which is switched off in this browser.");
  }
  const readText = async (name: string) => new TextDecoder().decode(await read(name));
  const [worker, runtime, quickJs] = await Promise.all([
    readText("sandbox.js"),
    readRuntime(readText),
    read("quickjs.wasm").then((file) => WebAssembly.compile(file)),
  ]);
  return { worker, runtime, quickJs };
}

async function readRuntime(readText: (name: string) => Promise<string>): Promise<RuntimeBundle> {
  const { beside, ...runtime }: RuntimeIndex = JSON.parse(await readText("runtime.json"));
  const others = await Promise.all(
    beside.map(async (name) => [`dino/${name}`, await readText(name)]),
  );
  return { ...runtime, modules: { ...runtime.modules, ...Object.fromEntries(others) } };
}
