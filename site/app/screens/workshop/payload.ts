/** A draft as something that can be sent or kept. */
import { withDataFiles } from "../../../../core/data-files.ts";
import { type Guest, stemOf } from "../../../../core/guest.ts";
import type { TuningValues } from "../../../../core/kernel/mod.ts";
import type { Draft, SharePayload } from "../../../formats/mod.ts";
import { type App, linkToDraft, receiveMix } from "../../state/mod.ts";
import { importableBy } from "./importable.ts";
import { fittingValues } from "./preview/mod.tsx";

/** A draft's name is whatever has been typed, and a file's must be plain and its own. */
export function guestOf({ name, source, files }: Draft): Guest {
  const stem = name.replace(/[^\w-]+/g, "-").replace(/^-+/, "").slice(0, 60) || "draft";
  if (!files) return { file: `${stem}.ts`, source };
  const isTaken = files.some(({ file }) => stemOf(file) === stem);
  return withDataFiles({ file: `${stem}${isTaken ? "-plugin" : ""}.ts`, source, files });
}

/**
 * The draft, each guest that it imports, and the tuning as the sliders stand. It reads the text
 * afresh, so that what is sent is what is on screen, and rejects if that does not load.
 */
export async function packDraft(
  app: App,
  draft: Draft,
  sliders: TuningValues,
): Promise<SharePayload> {
  const guest = guestOf(draft);
  const [sandbox, others] = await Promise.all([app.sandbox(), importableBy(app, guest)]);
  const [plugin] = await sandbox.describe([guest], others);
  const guests = [
    ...plugin.imports.flatMap((name) => others.filter(({ file }) => file === name)),
    guest,
  ];
  const values = fittingValues(plugin, sliders);
  return Object.keys(values).length ? { guests, tuning: { [plugin.name]: values } } : { guests };
}

/** Plays a draft full screen. It has one mix, which is kept, and which each later play updates. */
export async function playDraft(app: App, draft: Draft, sliders: TuningValues): Promise<void> {
  const mix = await receiveMix(app, await packDraft(app, draft, sliders));
  const origin = mixOriginOf(draft);
  const own = mix.guests?.find(({ guest }) => guest.file === guestOf(draft).file);
  if (own) linkToDraft(app.store, own, draft.id);
  await app.playMix(app.mixes.keep(mix, { origin, replaces: origin }));
}

/** The draft's own tuning in its mix, so that the sliders start where they were last played. */
export function keptTuningOf(app: App, draft: Draft): TuningValues {
  const saved = app.mixes.list().find(({ origin }) => origin === mixOriginOf(draft));
  return saved?.mix.tuning?.[draft.name] ?? {};
}

function mixOriginOf({ id }: Draft): string {
  return `draft:${id}`;
}
