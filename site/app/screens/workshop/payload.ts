/** A draft as something that can be sent or kept. */
import type { Guest } from "../../../../core/guest.ts";
import type { Tuning } from "../../../../core/setup.ts";
import type { Draft, SharePayload } from "../../../formats/mod.ts";
import type { App } from "../../state/mod.ts";
import { exampleSources } from "./drafts/mod.ts";

/** A draft's name is whatever has been typed, and a file's must be plain. */
export function guestOf({ name, source }: Draft): Guest {
  const stem = name.replace(/[^\w-]+/g, "-").replace(/^-+/, "").slice(0, 60) || "draft";
  return { file: `${stem}.ts`, source };
}

/**
 * The draft, each guest that it imports, and the tuning as the sliders stand. It reads the text
 * afresh, so that what is sent is what is on screen, and rejects if that does not load.
 */
export async function packDraft(app: App, draft: Draft, tuning?: Tuning): Promise<SharePayload> {
  const guest = guestOf(draft);
  const examples = (await exampleSources()).map(({ name, source }) => ({
    file: `${name}.ts`,
    source,
  }));
  const kept = app.library.list().map((plugin) => plugin.guest);
  const byFile = new Map([...examples, ...kept].map((other) => [other.file, other]));
  byFile.delete(guest.file);

  const sandbox = await app.sandbox();
  const [{ imports }] = await sandbox.describe([guest], [...byFile.values()]);
  const guests = [...imports.flatMap((file) => byFile.get(file) ?? []), guest];
  const chosen = Object.entries(tuning ?? {}).filter(([, values]) => Object.keys(values).length);
  return chosen.length ? { guests, tuning: Object.fromEntries(chosen) } : { guests };
}
