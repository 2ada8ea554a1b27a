/**
 * The sprite editor.
 * @module
 */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CLEAR } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { Button } from "../../../../ui/mod.ts";
import type { Asset } from "../asset.ts";
import {
  actionsOf,
  Board,
  Colours,
  Drawer,
  freeLetters,
  Inks,
  inksOf,
  looksOf,
  type Tool,
  ToolButton,
  Tools,
} from "../grid/mod.ts";
import { Frames } from "./frames.tsx";
import { Options } from "./options.tsx";
import { readSprite, setColours, setFrame, type SpriteInSource } from "./source.ts";

export { readSprite };

export function editorFor(asset: Asset): VNode {
  return <SpriteEditor asset={asset} sprite={readSprite(asset.definition)} />;
}

/** A colour's `letter` is left out until a new one has been chosen. */
type Open = { name: "options" } | { name: "colour"; letter?: string };

function SpriteEditor({ asset: { app, edit }, sprite }: { asset: Asset; sprite: SpriteInSource }) {
  const { palette, frames } = sprite;
  const looks = looksOf(palette);
  const [tool, setTool] = useState<Tool>("draw");
  const [chosenInk, setInk] = useState("");
  const [chosenFrame, showFrame] = useState(0);
  const [mirror, setMirror] = useState(false);
  const [onion, setOnion] = useState(true);
  const [open, setOpen] = useState<Open>();

  // Undo may take away what was chosen.
  const ink = chosenInk === CLEAR || looks.has(chosenInk) ? chosenInk : inksOf(looks)[0] ?? CLEAR;
  const frame = Math.min(chosenFrame, frames.length - 1);
  const rows = frames[frame];
  const isAnimated = frames.length > 1;
  const describe = (letter: string) => palette[letter] ?? t("no colour");
  const close = () => setOpen(undefined);

  function chooseInk(letter: string): void {
    setInk(letter);
    if (tool !== "fill") setTool("draw");
  }

  function chooseColour(chosen: string | undefined, colour: string, isFinal: boolean): void {
    const letter = chosen ?? inksOf(looks).find((each) => palette[each] === colour) ??
      freeLetters(looks.keys(), colour.startsWith("#") ? "" : colour)[0];
    edit(setColours(sprite, { [letter]: colour }));
    chooseInk(letter);
    if (isFinal) close();
    else if (!looks.has(letter)) setOpen({ name: "colour", letter });
  }

  return (
    <>
      <div class="grid-editor">
        <Frames {...{ sprite, frame, edit }} onChoose={showFrame} />
        <Board
          {...{ rows, looks, describe }}
          under={onion && isAnimated ? frames.at(frame - 1) : undefined}
          hasMirrorLine={mirror}
          {...actionsOf(tool, {
            rows,
            ink,
            mirror,
            onChange: (drawn) => edit(setFrame(sprite, frame, drawn)),
            onPick: chooseInk,
          })}
        >
          {isAnimated && (
            <ToolButton
              icon="ghost"
              label={t("Onion skin")}
              on={onion}
              onPress={() => setOnion(!onion)}
            />
          )}
        </Board>
        <Tools tool={tool} onChoose={setTool}>
          <ToolButton
            icon="mirror"
            label={t("Mirror")}
            on={mirror}
            onPress={() => setMirror(!mirror)}
          />
          <ToolButton icon="more" label={t("More")} onPress={() => setOpen({ name: "options" })} />
        </Tools>
        <Inks label={t("Palette")} {...{ looks, describe, ink }} onChoose={chooseInk}>
          <Button
            icon="palette"
            label={t("Change the colour")}
            disabled={ink === CLEAR}
            onPress={() => setOpen({ name: "colour", letter: ink })}
          />
          <Button
            icon="plus"
            label={t("Add colour")}
            disabled={freeLetters(looks.keys()).length === 0}
            onPress={() => setOpen({ name: "colour" })}
          />
        </Inks>
      </div>
      {open?.name === "options" && (
        <Drawer app={app} title={t("Size and picture")} onClose={close}>
          <Options {...{ sprite, frame, edit, close }} />
        </Drawer>
      )}
      {open?.name === "colour" && (
        <Drawer
          app={app}
          title={open.letter ? t("Change the colour") : t("Add colour")}
          onClose={close}
        >
          {open.letter && sprite.written.palette.node.name !== "ObjectExpression" && (
            <small>{t("Each sprite that shares this palette changes too.")}</small>
          )}
          <Colours
            value={open.letter && palette[open.letter]}
            onChoose={(colour, isFinal) => chooseColour(open.letter, colour, isFinal)}
          />
        </Drawer>
      )}
    </>
  );
}
