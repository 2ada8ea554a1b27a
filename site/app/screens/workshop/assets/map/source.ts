/** Reads a map out of its definition, and makes the edits that change its tiles. */
import { CLEAR, defineMap } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { type Edit, setProperties } from "../edits.ts";
import type { Look, Rows } from "../grid/mod.ts";
import {
  argumentOf,
  follow,
  isList,
  isString,
  itemsOf,
  ownPropertiesOf,
  propertiesOf,
  stringOf,
  textOf,
  type Value,
} from "../literal.ts";
import { readSprite } from "../sprite/mod.tsx";

const FLAGS = ["solid", "oneWay", "marker"] as const;

/** A `plain` tile is only seen. */
export type TileKind = typeof FLAGS[number] | "plain";

export interface TileInSource {
  readonly kind: TileKind;
  readonly look: Look;
  /** Its colour, or what the code calls its sprite. */
  readonly lookName: string;
  readonly written: Value;
}

export interface MapInSource {
  readonly tiles: ReadonlyMap<string, TileInSource>;
  readonly rows: Rows;
  readonly written: { readonly tiles: Value; readonly rows: Value };
}

/** Throws, in words for the author, if it is malformed or is not written out in full. */
export function readMap(definition: Value): MapInSource {
  const properties = propertiesOf(definition);
  const [kinds, text] = [properties.get("tiles"), properties.get("rows")];
  if (!kinds || !text) throw new Error(t("A map needs both tiles and rows."));

  const entries = [...propertiesOf(kinds)];
  // The size of a tile changes nothing here, so it may be worked out in code.
  const { rows } = defineMap({
    size: 1,
    tiles: Object.fromEntries(entries.map(([letter]) => [letter, {}])),
    rows: isList(text) ? itemsOf(text).map(stringOf) : stringOf(text),
  });
  const tiles = entries.filter(([letter]) => letter !== CLEAR)
    .map(([letter, value]) => [letter, readTile(value)] as const);
  return { tiles: new Map(tiles), rows, written: { tiles: kinds, rows: text } };
}

function readTile(written: Value): TileInSource {
  const properties = readable(() => propertiesOf(written));
  const value = properties?.get("look");
  const look = value && lookOf(value);
  const kind = FLAGS.find((flag) => {
    const setting = properties?.get(flag);
    return setting && textOf(follow(setting)) === "true";
  });
  const lookName = typeof look === "string" ? look : value && look ? nameOf(value) : "";
  return { kind: kind ?? "plain", look, lookName, written };
}

const nameOf = (value: Value) => /^[\w$.]+$/.exec(textOf(value))?.[0] ?? "";

/** A sprite shows as its first frame. */
export function lookOf(value: Value): Look {
  return readable(() => {
    if (isString(value)) return stringOf(value);
    const definition = argumentOf(value, "defineSprite");
    const sprite = definition && readSprite(definition);
    return sprite && { palette: sprite.palette, rows: sprite.frames[0] };
  });
}

/** A tile that cannot be read can still be painted with, and shows as its letter. */
function readable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Adds a tile, or changes one. `look` is code. */
export function setTile(
  { tiles, written }: MapInSource,
  letter: string,
  { kind, look }: { kind: TileKind; look?: string },
): Edit[] {
  const old = tiles.get(letter);
  const wanted: Record<string, string | undefined> = look ? { look } : {};
  if (kind !== old?.kind) {
    for (const flag of FLAGS) wanted[flag] = flag === kind ? "true" : undefined;
  }
  if (
    old?.written.node.name === "ObjectExpression" &&
    old.written.module.file === follow(written.tiles).module.file
  ) {
    // What a `...` brings cannot be removed, only overruled.
    const isInherited = old.kind !== "plain" && !ownPropertiesOf(old.written).has(old.kind);
    if (isInherited && kind !== old.kind) wanted[old.kind] = "false";
    return setProperties(old.written, wanted);
  }
  // A tile that is written elsewhere may be another map's too, so this one builds on it.
  const isOwn = ownPropertiesOf(follow(written.tiles)).has(letter);
  const base = old && `...${isOwn ? textOf(old.written) : baseOf(written.tiles, letter)}`;
  if (old && old.kind !== "plain" && kind !== old.kind) wanted[old.kind] = "false";
  const parts = Object.entries(wanted).flatMap(([key, code]) => code ? `${key}: ${code}` : []);
  return setProperties(written.tiles, { [letter]: `{ ${[base ?? [], parts].flat().join(", ")} }` });
}

/** The code for a tile that a `...` brings. */
function baseOf(tiles: Value, letter: string): string {
  const { module, node } = follow(tiles);
  const [spread] = node.getChildren("Property")
    .flatMap((property) => property.getChild("Spread") && property.lastChild || [])
    .filter((source) => propertiesOf({ module, node: source }).has(letter)).reverse();
  return `${textOf({ module, node: spread })}[${JSON.stringify(letter)}]`;
}
