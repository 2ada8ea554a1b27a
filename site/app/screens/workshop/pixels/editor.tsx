/** The pixel editor's screen: the grid, with its colours, size and frames around it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CLEAR, MAX_SPRITE_SIDE } from "../../../../../core/frame/mod.ts";
import { t } from "../../../../languages/mod.ts";
import { Button, Frame } from "../../../ui/mod.ts";
import { cssColour, Grid } from "./grid.tsx";
import { type Cell, freeLetter, type Picture, resize, sizeOf, stroke } from "./picture.ts";

interface PixelEditorProps {
  picture: Picture;
  /** Called as the screen closes by any way but Cancel, so that a stray tap loses nothing. */
  keep(edited: Picture): void;
  close(): void;
}

export function PixelEditor({ picture: original, keep, close }: PixelEditorProps) {
  /** The newest is first. */
  const [history, setHistory] = useState([original]);
  const [frame, setFrame] = useState(0);
  const [chosen, setInk] = useState(Object.keys(original.palette)[0] ?? CLEAR);
  const [picture] = history;
  const ink = chosen in picture.palette ? chosen : CLEAR;
  const size = sizeOf(picture);
  const letter = freeLetter(picture);

  const result = useRef(picture);
  result.current = picture;
  useLayoutEffect(() => () => keep(result.current), []);

  const change = (next: Picture) => setHistory([next, ...history]);
  const undo = () => history.length > 1 && setHistory(history.slice(1));

  function draw(from: Cell, to: Cell, fresh: boolean) {
    setHistory((past) => [stroke(past[0], frame, from, to, ink), ...past.slice(fresh ? 0 : 1)]);
  }

  function addColour(colour: string) {
    // A picker may report each colour on the way, so one that nothing is drawn in yet is reused.
    const unused = ink !== CLEAR && !(ink in original.palette) &&
      !picture.frames.flat().some((row) => row.includes(ink));
    const slot = unused ? ink : letter;
    if (!slot) return;
    change({ ...picture, palette: { ...picture.palette, [slot]: colour } });
    setInk(slot);
  }

  function cancel() {
    result.current = original;
    close();
  }

  const actions = (
    <>
      <Button icon="undo" label={t("Undo")} onPress={undo} />
      <Button icon="close" label={t("Cancel")} onPress={cancel} />
      <Button kind="primary" onPress={close}>{t("Done")}</Button>
    </>
  );
  return (
    <div onKeyDown={(event) => (event.ctrlKey || event.metaKey) && event.key === "z" && undo()}>
      <Frame title={t("Pixels")} actions={actions}>
        <Grid picture={picture} frame={frame} draw={draw} />
        <div class="pixel-tools">
          <div class="swatches" role="group" aria-label={t("Colours")}>
            {Object.entries(picture.palette).map(([key, colour]) => (
              <button
                key={key}
                type="button"
                aria-label={`${key}: ${colour}`}
                aria-pressed={key === ink}
                style={{ background: cssColour(colour) }}
                onClick={() => setInk(key)}
              >
                <kbd>{key}</kbd>
              </button>
            ))}
            <button
              type="button"
              aria-pressed={ink === CLEAR}
              onClick={() =>
                setInk(CLEAR)}
            >
              {t("Erase")}
            </button>
            {letter && (
              <label>
                {t("Add colour")}
                <input
                  type="color"
                  onChange={(event) => addColour(event.currentTarget.value)}
                />
              </label>
            )}
          </div>
          {picture.frames.length > 1 && (
            <Stepper
              name={t("Frame")}
              value={frame + 1}
              max={picture.frames.length}
              labels={[t("Previous frame"), t("Next frame")]}
              set={(number) => setFrame(number - 1)}
            />
          )}
          <Stepper
            name={t("Width")}
            value={size.w}
            max={MAX_SPRITE_SIDE}
            labels={[t("Narrower"), t("Wider")]}
            set={(w) => change(resize(picture, { ...size, w }))}
          />
          <Stepper
            name={t("Height")}
            value={size.h}
            max={MAX_SPRITE_SIDE}
            labels={[t("Shorter"), t("Taller")]}
            set={(h) => change(resize(picture, { ...size, h }))}
          />
        </div>
      </Frame>
    </div>
  );
}

interface StepperProps {
  name: string;
  /** From 1 to `max`. */
  value: number;
  max: number;
  labels: [less: string, more: string];
  set(value: number): void;
}

function Stepper({ name, value, max, labels: [less, more], set }: StepperProps) {
  return (
    <div class="stepper" role="group" aria-label={name}>
      <span>{name}</span>
      <Button icon="minus" label={less} disabled={value <= 1} onPress={() => set(value - 1)} />
      <output>{value}</output>
      <Button icon="plus" label={more} disabled={value >= max} onPress={() => set(value + 1)} />
    </div>
  );
}
