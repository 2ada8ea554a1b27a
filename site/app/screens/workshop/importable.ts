/** What a project may import besides its own files. */
import type { Guest } from "../../../../core/guest.ts";
import { loadExamples, openedDrafts } from "../../state/drafts/mod.ts";
import { type App, withoutCopies } from "../../state/mod.ts";
import type { ProjectCode } from "./code.ts";

/** Those that did not come from a project, which has their current text. */
export function keptGuests({ store, catalogue }: App): Guest[] {
  return withoutCopies(store, catalogue.value.guests, openedDrafts()).map(({ guest }) => guest);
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
