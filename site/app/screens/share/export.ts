/** Exports a game as one HTML file, from the files that the app keeps offline. */
import { makeExportedPage, type SharePayload } from "../../../formats/mod.ts";
import { t } from "../../../languages/mod.ts";

/** `id` is the same for each version of one project, so that its players keep their saves. */
export async function exportGame(title: string, payload: SharePayload, id?: string): Promise<File> {
  const page = await makeExportedPage({ title, payload, id }, download);
  const stem = title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.slice(0, 8).join("-") ?? "game";
  return new File([page], `${stem}.html`, { type: "text/html" });
}

async function download(path: string): Promise<Uint8Array> {
  const response = await fetch(path).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  throw new Error(t("Could not load all that the page needs. Check the network, then reload."));
}
