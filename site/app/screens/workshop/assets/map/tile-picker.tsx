/** Adds a tile, or changes one: what it does, and what it looks like. */
import { useState } from "preact/hooks";
import { t } from "../../../../../languages/mod.ts";
import { Choice } from "../../../../ui/mod.ts";
import type { Asset } from "../asset.ts";
import type { Edit } from "../edits.ts";
import { Colours, freeLetters, Swatch } from "../grid/mod.ts";
import { type MapInSource, setTile, type TileKind } from "./source.ts";
import { reach, spritesFor } from "./sprites.ts";

export const kindNames = (): Record<TileKind, string> => ({
  solid: t("Solid"),
  oneWay: t("One-way"),
  marker: t("Marker"),
  plain: t("Plain"),
});

const kindHelp = (): Record<TileKind, string> => ({
  solid: t("It stops things from each side."),
  oneWay: t("Things jump up through it, and land on it."),
  marker: t("It marks a place, such as the start. The game does not draw it."),
  plain: t("Things pass through it."),
});

const KINDS: readonly TileKind[] = ["solid", "oneWay", "marker", "plain"];

interface TilePickerProps {
  asset: Asset;
  map: MapInSource;
  /** Left out for a new tile. */
  letter: string | undefined;
  /** `isFinal` when there is no more to choose. */
  onSet(letter: string, isFinal: boolean): void;
}

export function TilePicker({ asset: { edit, project }, map, letter, onSet }: TilePickerProps) {
  const tile = letter === undefined ? undefined : map.tiles.get(letter);
  const [newKind, setNewKind] = useState<TileKind>("solid");
  const kind = tile?.kind ?? newKind;
  const sprites = spritesFor(map.written.tiles, project.files().map(({ file }) => file));

  function chooseKind(chosen: TileKind): void {
    if (letter && tile) edit(setTile(map, letter, { kind: chosen }));
    else setNewKind(chosen);
  }

  function chooseLook(name: string, look: string, edits: Edit[], isFinal: boolean): void {
    const hasMarker = [...map.tiles.values()].some((each) => each.kind === "marker");
    const hint = {
      solid: `#${name}`,
      oneWay: `-${name}`,
      marker: (hasMarker ? "" : "P") + name.toUpperCase(),
      plain: name,
    }[kind];
    const chosen = letter ?? freeLetters(map.tiles.keys(), hint)[0];
    edit([...edits, ...setTile(map, chosen, { kind, look })]);
    onSet(chosen, isFinal);
  }

  return (
    <>
      <Choice
        quiet
        legend={t("What it does")}
        options={KINDS.map((value) => ({ value, label: kindNames()[value] }))}
        value={kind}
        help={kindHelp()[kind]}
        onChange={chooseKind}
      />
      {sprites.length > 0 && (
        <div class="swatch-list" role="group" aria-label={t("Sprites")}>
          {sprites.map((sprite) => (
            <Swatch
              key={`${sprite.value.module.file} ${sprite.name}`}
              look={sprite.picture}
              label={sprite.name}
              on={typeof tile?.look === "object" && tile.lookName.split(".").pop() === sprite.name}
              onPress={() => {
                const { code, edits } = reach(map.written.tiles, sprite);
                chooseLook(sprite.name, code, edits, true);
              }}
            />
          ))}
        </div>
      )}
      <Colours
        value={typeof tile?.look === "string" ? tile.look : undefined}
        onChoose={(colour, isFinal) =>
          chooseLook(colour.startsWith("#") ? "" : colour, JSON.stringify(colour), [], isFinal)}
      />
    </>
  );
}
