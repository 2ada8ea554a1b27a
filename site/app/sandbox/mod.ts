/** The sandbox, in a browser. Import it lazily; its files are fetched at its first job. */
import { createSandbox, readKit, type Sandbox } from "../../../core/sandbox/mod.ts";
import { assetUrl } from "../assets.ts";

export function openSandbox(): Sandbox {
  return createSandbox(() => readKit(download));
}

async function download(name: string): Promise<ArrayBuffer> {
  const response = await fetch(assetUrl(name)).catch(() => undefined);
  if (response?.ok) return response.arrayBuffer();
  throw new Error("Cannot load the sandbox. Connect to the network once, and try again.");
}
