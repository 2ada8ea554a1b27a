/** Makes a sandbox's kit from its three built files, wherever they are kept. */
import type { Kit } from "./protocol.ts";

export const KIT_FILES = ["sandbox.js", "firmware.json", "quickjs.wasm"] as const;

export async function readKit(read: (name: string) => Promise<BufferSource>): Promise<Kit> {
  if (typeof WebAssembly === "undefined") {
    throw new Error("Shared plugins need WebAssembly, which is switched off in this browser.");
  }
  const [worker, firmware, wasm] = await Promise.all(KIT_FILES.map(read));
  const decoder = new TextDecoder();
  return {
    worker: decoder.decode(worker),
    firmware: JSON.parse(decoder.decode(firmware)),
    quickJs: await WebAssembly.compile(wasm),
  };
}
