/** "Play from here": a copy of the project's text, in which the map's start marker has moved. */
import { ChangeSet, Text } from "@codemirror/state";
import { CLEAR } from "../../../../../../core/frame/mod.ts";
import type { SourceFile } from "../../../../../../core/guest.ts";
import { t } from "../../../../../languages/mod.ts";
import { type Edit, editOf } from "../edits.ts";
import { drawLine, type Point, writeRows } from "../grid/mod.ts";
import { partsOf, type Value } from "../literal.ts";
import type { MapInSource } from "./source.ts";

/** What authors usually call the place where the player starts. */
const START_LETTERS = ["P", "S", "@"];

/** A marker that is in the map exactly once. Where some have the usual letters, it is one of those. */
export function startOf({ tiles, rows }: MapInSource): string | undefined {
  const markers = [...tiles].filter(([, { kind }]) => kind === "marker").map(([letter]) => letter);
  const usual = START_LETTERS.filter((letter) => markers.includes(letter));
  const all = rows.join("");
  return (usual.length ? usual : markers)
    .find((letter) => all.includes(letter) && all.indexOf(letter) === all.lastIndexOf(letter));
}

export function adviceOnStart(): string {
  return t(
    "This map has no start. Paint one marker, such as P, and have your code start the player there, with findTiles.",
  );
}

/** Only the files that differ. Throws, in words for the author, if it cannot start there. */
export function filesFrom(
  definition: Value,
  map: MapInSource,
  cell: Point,
  files: readonly SourceFile[],
): SourceFile[] {
  const start = startOf(map);
  if (!start) throw new Error(adviceOnStart());
  if (map.tiles.get(map.rows[cell.y][cell.x])?.kind === "solid") {
    throw new Error(t("That tile is solid. Tap an open place."));
  }
  const rows = drawLine(map.rows.map((row) => row.replace(start, CLEAR)), cell, cell, start);
  const edits = [...writeRows(map.written.rows, rows), ...asEveryLevel(definition)];
  return files.flatMap(({ file, source }) => {
    const own = edits.filter((edit) => edit.file === file);
    if (own.length === 0) return [];
    const changed = ChangeSet.of(own, source.length).apply(Text.of(source.split("\n")));
    return { file, source: changed.toString() };
  });
}

/** In a list of levels, this one takes each place, so the game starts on it whichever it picks. */
function asEveryLevel({ module, node }: Value): Edit[] {
  const call = node.parent?.parent;
  const list = call?.parent;
  if (list?.name !== "ArrayExpression" || list.getChild("Spread")) return [];
  const index = partsOf({ module, node: list }).findIndex((item) => item.node.from === call?.from);
  return [editOf(module, list.to, list.to, `.map((_map, _index, maps) => maps[${index}])`)];
}
