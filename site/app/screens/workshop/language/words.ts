/** The words that belong inside a string: paths, actions, colours and fixed choices. */
import type { SyntaxNode } from "@lezer/common";
import { PALETTE } from "../../../../../core/frame/mod.ts";
import { memberOf } from "../../../../manual/mod.ts";
import type { File } from "./file.ts";
import { definitionAround, fieldOf, placeOf, typeOf, typeOfPlugin } from "./infer.ts";
import { partsOf } from "./syntax.ts";

export interface Words {
  readonly kind: "module" | "action" | "colour" | "choice";
  readonly words: readonly string[];
}

export function wordsFor(file: File, string: SyntaxNode): Words | undefined {
  if (string.parent?.name === "ImportDeclaration") return { kind: "module", words: file.paths };
  const isKey = string.parent?.name === "Property" && !string.prevSibling;
  const place = isKey ? undefined : placeOf(file, string);
  if (!place) return undefined;
  if (place.name === "action") return { kind: "action", words: visibleActions(file, string) };
  if (place.type?.choices) return { kind: "choice", words: place.type.choices };

  const object = string.parent?.name === "Property" ? string.parent.parent : null;
  const inPalette = object && placeOf(file, object)?.name === "palette";
  if (inPalette || /^(colour|look|style)$/.test(place.name)) {
    return { kind: "colour", words: Object.keys(PALETTE) };
  }
}

/** A plugin's own actions and its requirements'. With none to go by, all that there are. */
function visibleActions(file: File, node: SyntaxNode): string[] {
  const definition = definitionAround(file, node);
  const required = partsOf(fieldOf(file, definition, "requires")).map((each) => typeOf(file, each));
  const visible = [definition && typeOfPlugin(file, definition), ...required]
    .flatMap((plugin) => plugin?.actions ?? []);
  return visible.length ? [...new Set(visible)] : allActions(file);
}

/** The actions of this plugin, and of each that it could be run with. */
export function allActions(file: File): string[] {
  const own = file.top.getChildren("ExportDeclaration").map((node) =>
    typeOf(file, partsOf(node)[0])
  );
  const others = file.paths.map((path) => memberOf(file.module(path), "default")?.type);
  return [...new Set([...own, ...others].flatMap((plugin) => plugin?.actions ?? []))];
}
