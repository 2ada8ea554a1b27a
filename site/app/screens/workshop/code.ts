/** What a project runs: its own plugins, and the current text of the other projects that they import. */
import { findImported } from "../../../../core/data-files.ts";
import { codeOf, filesOf, type Guest } from "../../../../core/guest.ts";
import { type Draft, filesOfDraft, guestsOfDraft, specifiersIn } from "../../state/drafts/mod.ts";

export interface ProjectCode {
  /** The main file. */
  readonly guest: Guest;
  /** The project's other plugins, which run with it. */
  readonly siblings: readonly Guest[];
  /** Other projects' plugins that these import, directly or not. Two may have one name. */
  readonly borrowed: readonly Guest[];
  /** The name of each of the project's files. */
  readonly files: readonly string[];
  /** It changes whenever any of the above does. */
  readonly version: string;
}

export function codeOfProject(draft: Draft, all: readonly Draft[]): ProjectCode {
  const own = guestsOfDraft(draft);
  const others = all.filter(({ id }) => id !== draft.id);
  const owners = new Map(own.map((guest) => [guest, draft]));
  for (const [guest, owner] of owners) {
    for (const specifier of specifiersIn(filesOf(guest))) {
      if (findImported(specifier, guest.files ?? [])) continue;
      for (const project of [owner, draft, ...others]) {
        const found = findImported(specifier, guestsOfDraft(project));
        if (!found) continue;
        owners.set(found, project);
        break;
      }
    }
  }
  const guests = [...owners.keys()];
  const files = filesOfDraft(draft).map(({ file }) => file);
  return {
    guest: own[0],
    siblings: own.slice(1),
    borrowed: guests.slice(own.length),
    files,
    version: JSON.stringify([files, guests.map((guest) => [guest.file, codeOf(guest)])]),
  };
}
