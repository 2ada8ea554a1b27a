/** What a file may be called, and what a new one starts with. */
import { type SourceFile, stemOf } from "../../../../../core/guest.ts";
import { t } from "../../../../languages/mod.ts";
import { toName } from "../../../state/drafts/mod.ts";

/** What someone typed, as a name that none of the `others` has. An import may leave out the extension. */
export function fileNameOf(
  typed: string,
  others: readonly SourceFile[],
): { file: string } | { problem: string } {
  const words = typed.trim();
  const stem = toName(stemOf(words));
  if (!stem) return { problem: t("A name needs a letter from a to z.") };
  const taken = others.find(({ file }) => stemOf(file) === stem);
  if (taken) return { problem: t("“{name}” is taken.", { name: taken.file }) };
  return { file: words.endsWith(".js") ? `${stem}.js` : `${stem}.ts` };
}

export const DATA_STARTER =
  `// Your other files can import what this one exports, such as art or levels.\n`;

/** Its name starts with the project's, as a device keeps one plugin of each name. */
export function pluginStarter(file: string, project: string): string {
  return `import { definePlugin } from "dino";

// Each plugin in a project runs.
export default definePlugin({
  name: "${toName(project)}-${stemOf(file)}",
  update(game, state) {
  },
});
`;
}
