/** What a project may import besides its own files. */
import type { Guest } from "../../../../core/guest.ts";
import { type Draft, loadExamples, openedDrafts } from "../../state/drafts/mod.ts";
import type { App } from "../../state/mod.ts";
import type { ProjectCode } from "./code.ts";

/** What marks the mix that a project is played in. */
export function mixOriginOf({ id }: Pick<Draft, "id">): string {
  return `draft:${id}`;
}

/** Playing a project keeps a copy of it, which goes stale, so that is left out. */
export function keptGuests(app: App): Guest[] {
  const origins = new Set(openedDrafts().map(mixOriginOf));
  const copies = app.mixes.list().filter(({ origin }) => origin && origins.has(origin))
    .map(({ mix }) => mix.guests?.at(-1)?.guest.file);
  return app.catalogue.value.guests.map(({ guest }) => guest)
    .filter(({ file }) => !copies.includes(file));
}

/** Another project hides a kept guest of its name, and a kept guest hides an example. */
export async function importableBy(app: App, code: ProjectCode): Promise<Guest[]> {
  const own = [code.guest, ...code.siblings];
  const names = [...own, ...code.borrowed].map(({ file }) => file);
  const twice = names.find((file, at) => names.indexOf(file) !== at);
  if (twice) {
    throw new Error(`Two projects that run here each have a ${twice}. Rename one of them.`);
  }

  const examples = (await loadExamples()).map(({ name: _, ...guest }) => guest);
  const all = [...examples, ...keptGuests(app), ...code.borrowed];
  const byFile = new Map(all.map((other) => [other.file, other]));
  for (const { file } of own) byFile.delete(file);
  return [...byFile.values()];
}
