/** A project as something that can be sent or kept. */
import type { TuningValues } from "../../../../core/kernel/mod.ts";
import type { Draft, SharePayload } from "../../../formats/mod.ts";
import { describeGuests } from "../../../session/mod.ts";
import { type App, linkToDraft, noteCopies, receiveMix } from "../../state/mod.ts";
import type { ProjectCode } from "./code.ts";
import { importableBy } from "./importable.ts";
import { fittingValues } from "./preview/mod.tsx";

/**
 * Each guest that the project imports, its own with the main one last, and the tuning as the sliders
 * stand. It reads the text afresh, so that what is sent is what is on screen, and rejects if that
 * does not load.
 */
export async function packProject(
  app: App,
  code: ProjectCode,
  sliders: TuningValues,
): Promise<SharePayload> {
  const own = [...code.siblings, code.guest];
  const { all } = await describeGuests(own, await importableBy(app, code), app.sandbox);
  const guests = all.map(({ guest }) => guest);
  const main = all[all.length - 1];
  const values = fittingValues(main, sliders);
  return Object.keys(values).length ? { guests, tuning: { [main.name]: values } } : { guests };
}

/** Plays a project full screen. It has one mix, which is kept, and which each later play updates. */
export async function playProject(
  app: App,
  draft: Draft,
  code: ProjectCode,
  sliders: TuningValues,
): Promise<void> {
  const mix = await receiveMix(app, await packProject(app, code, sliders));
  const origin = mixOriginOf(draft);
  const own = mix.guests?.filter(({ guest }) => code.files.includes(guest.file)) ?? [];
  noteCopies(app.store, draft, own);
  for (const plugin of own) {
    const isMain = plugin.guest.file === code.guest.file;
    linkToDraft(app.store, plugin, isMain ? draft.id : `${draft.id}/${plugin.name}`);
  }
  await app.playMix(app.mixes.keep(mix, { origin, replaces: origin }));
}

/** The project's own tuning in its mix, so that the sliders start where they were last played. */
export function keptTuningOf(app: App, draft: Draft): TuningValues {
  const saved = app.mixes.list().find(({ origin }) => origin === mixOriginOf(draft));
  return saved?.mix.tuning?.[draft.name] ?? {};
}

function mixOriginOf({ id }: Draft): string {
  return `draft:${id}`;
}
