/**
 * The map editor.
 * @module
 */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CLEAR, MAX_MAP_SIDE } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { messageOf } from "../../../../state/mod.ts";
import { Button } from "../../../../ui/mod.ts";
import type { Asset } from "../asset.ts";
import {
  actionsOf,
  Board,
  Drawer,
  freeLetters,
  Inks,
  inksOf,
  type Point,
  resize,
  Resizer,
  type Rows,
  sizeOf,
  type Tool,
  ToolButton,
  Tools,
  writeRows,
} from "../grid/mod.ts";
import { adviceOnStart, filesFrom, startOf } from "./play.ts";
import { type MapInSource, readMap } from "./source.ts";
import { kindNames, TilePicker } from "./tile-picker.tsx";

export function editorFor(asset: Asset): VNode {
  return <MapEditor asset={asset} map={readMap(asset.definition)} />;
}

/** Big enough for a thumb to hit one tile. */
const FIRST_TILE_PX = 24;

/** A tile's `letter` is left out until a new one has been added. */
type Open = { name: "size" } | { name: "tile"; letter?: string };

function MapEditor({ asset, map }: { asset: Asset; map: MapInSource }) {
  const { app, project, edit } = asset;
  const { tiles, rows } = map;
  const looks = new Map([...tiles].map(([letter, { look }]) => [letter, look]));
  const [tool, setTool] = useState<Tool | "play">("draw");
  const [chosenInk, setInk] = useState("");
  const [open, setOpen] = useState<Open>();
  const [refusal, setRefusal] = useState("");

  // Undo may take away what was chosen.
  const ink = chosenInk === CLEAR || looks.has(chosenInk) ? chosenInk : inksOf(looks)[0] ?? CLEAR;
  const markers = [...tiles].filter(([, { kind }]) => kind === "marker").map(([letter]) => letter);
  const write = (painted: Rows) => edit(writeRows(map.written.rows, painted));
  const close = () => setOpen(undefined);

  function describe(letter: string): string {
    const tile = tiles.get(letter);
    return tile ? [tile.lookName, kindNames()[tile.kind]].filter(Boolean).join(", ") : t("empty");
  }

  function chooseInk(letter: string): void {
    setInk(letter);
    if (tool !== "fill") setTool("draw");
  }

  function play(cell: Point): void {
    try {
      project.playFrom({ files: filesFrom(asset.definition, map, cell, project.files()) });
      setRefusal("");
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  function hint(): string {
    if (tool !== "play") return "";
    const marker = startOf(map);
    if (!marker) return adviceOnStart();
    return refusal || t("Tap a place. The preview starts with {marker} there.", { marker });
  }

  return (
    <>
      <div class="grid-editor of-map">
        <Board
          {...{ rows, looks, describe }}
          lettered={markers.join("")}
          firstCellPx={FIRST_TILE_PX}
          {...tool === "play"
            ? { onTap: play, onChange: write }
            : actionsOf(tool, { rows, ink, onChange: write, onPick: chooseInk })}
        />
        <p class="grid-hint" role="status">{hint()}</p>
        <Tools tool={tool === "play" ? undefined : tool} onChoose={setTool}>
          <ToolButton
            icon="flag"
            label={t("Play here")}
            on={tool === "play"}
            onPress={() => {
              setRefusal("");
              setTool("play");
            }}
          />
          <ToolButton icon="resize" label={t("Size")} onPress={() => setOpen({ name: "size" })} />
        </Tools>
        <Inks label={t("Tiles")} {...{ looks, describe, ink }} onChoose={chooseInk}>
          <Button
            icon="sliders"
            label={t("Change the tile")}
            disabled={ink === CLEAR}
            onPress={() => setOpen({ name: "tile", letter: ink })}
          />
          <Button
            icon="plus"
            label={t("Add a tile")}
            disabled={freeLetters(looks.keys()).length === 0}
            onPress={() => setOpen({ name: "tile" })}
          />
        </Inks>
      </div>
      {open?.name === "size" && (
        <Drawer app={app} title={t("Size")} onClose={close}>
          <Resizer
            size={sizeOf(rows)}
            max={MAX_MAP_SIDE}
            edges={{ top: true }}
            onChange={(size, edges) => write(resize(rows, size, edges))}
          />
        </Drawer>
      )}
      {open?.name === "tile" && (
        <Drawer
          app={app}
          title={open.letter ? t("Change the tile") : t("Add a tile")}
          onClose={close}
        >
          <TilePicker
            {...{ asset, map }}
            letter={open.letter}
            onSet={(letter, isFinal) => {
              chooseInk(letter);
              setOpen(isFinal ? undefined : { name: "tile", letter });
            }}
          />
        </Drawer>
      )}
    </>
  );
}
