/** The sandbox, in a browser. Import it lazily; its files are fetched at its first job. */
import {
  createSandbox,
  readSandboxFiles,
  type Sandbox,
  SANDBOX_FILES,
} from "../../../core/sandbox/mod.ts";
import { t } from "../../languages/mod.ts";
import { assetUrl } from "../boot/mod.ts";

export function openSandbox({ keepSpare = true } = {}): Sandbox {
  return createSandbox(() => readSandboxFiles(download), { keepSpare });
}

async function download(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const known = SANDBOX_FILES.some((file) => file === name);
  const url = known ? assetUrl(name) : new URL(name, assetUrl("runtime.json"));
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  throw new Error(t("Cannot load the sandbox. Connect to the network once, and try again."));
}
