/** Makes a sandbox's kit from its built files, wherever they are kept. */
import type { Firmware, Kit } from "./protocol.ts";

export const KIT_FILES = ["sandbox.js", "firmware.json", "quickjs.wasm"] as const;

/** firmware.json. It holds only the modules that no page imports, so none is shipped twice. */
export interface FirmwareFile extends Firmware {
  /** The file names of the other modules, which lie beside it. */
  readonly beside: readonly string[];
}

/** `read` is asked for each of `KIT_FILES`, and then for each file that the firmware names. */
export async function readKit(
  read: (name: string) => Promise<Uint8Array<ArrayBuffer>>,
): Promise<Kit> {
  if (typeof WebAssembly === "undefined") {
    throw new Error("Shared plugins need WebAssembly, which is switched off in this browser.");
  }
  const readText = async (name: string) => new TextDecoder().decode(await read(name));
  const [worker, firmware, quickJs] = await Promise.all([
    readText("sandbox.js"),
    readFirmware(readText),
    read("quickjs.wasm").then((file) => WebAssembly.compile(file)),
  ]);
  return { worker, firmware, quickJs };
}

async function readFirmware(readText: (name: string) => Promise<string>): Promise<Firmware> {
  const { beside, ...firmware }: FirmwareFile = JSON.parse(await readText("firmware.json"));
  const others = await Promise.all(
    beside.map(async (name) => [`dino/${name}`, await readText(name)]),
  );
  return { ...firmware, modules: { ...firmware.modules, ...Object.fromEntries(others) } };
}
