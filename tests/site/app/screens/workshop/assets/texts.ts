/** Projects of plain text, for the asset editors to read and change. */
import { ChangeSet, Text } from "@codemirror/state";
import {
  constantsOf,
  follow,
  openModule,
  partsOf,
} from "../../../../../../site/app/screens/workshop/assets/literal.ts";

export const filesOf = (texts) => Object.entries(texts).map(([file, source]) => ({ file, source }));

/** What a `const` of the first file holds. */
export function constant(texts, name) {
  const files = filesOf(texts);
  return constantsOf(openModule(files[0], files)).get(name);
}

/** The object in a call. */
export function definitionOf(value) {
  const { module, node } = follow(value);
  return partsOf({ module, node: node.getChild("ArgList") })[0];
}

export function applied(texts, edits) {
  return Object.fromEntries(
    filesOf(texts).map(({ file, source }) => {
      const changes = ChangeSet.of(edits.filter((edit) => edit.file === file), source.length);
      return [file, changes.apply(Text.of(source.split("\n"))).toString()];
    }),
  );
}

export function platformer(first) {
  const read = (file) =>
    Deno.readTextFileSync(new URL(`../../../../../../plugins/examples/${file}`, import.meta.url));
  const names = [first, "platformer.ts", "platformer-art.ts", "platformer-levels.ts"];
  return Object.fromEntries(names.map((file) => [file, read(file)]));
}
