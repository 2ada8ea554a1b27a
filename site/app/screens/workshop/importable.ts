import type { Guest } from "../../../../core/guest.ts";
import { loadExamples } from "../../state/drafts/mod.ts";
import type { App } from "../../state/mod.ts";

/** What a draft may import: the examples and the kept guests. A guest hides an example of its name. */
export async function importableBy(app: App, draft: Guest): Promise<Guest[]> {
  const examples = (await loadExamples()).map(({ name: _, ...guest }) => guest);
  const kept = app.catalogue.value.guests.map(({ guest }) => guest);
  const byFile = new Map([...examples, ...kept].map((other) => [other.file, other]));
  byFile.delete(draft.file);
  return [...byFile.values()];
}
