/** The pixel editor's screen: the grid, with its colours, size and frames around it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CLEAR, MAX_SPRITE_SIDE } from "../../../../../core/frame/mod.ts";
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

  return (
    <div onKeyDown={(event) => (event.ctrlKey || event.metaKey) && event.key === "z" && undo()}>
      <div class="pixel-bar">
        <h2>Pixels</h2>
        <button type="button" class="button" onClick={undo}>Undo</button>
        <button type="button" class="button" onClick={cancel}>Cancel</button>
        <button type="button" class="button primary" onClick={close}>Done</button>
      </div>
      <Grid picture={picture} frame={frame} draw={draw} />
      <div class="pixel-tools">
        <div class="swatches" role="group" aria-label="Colours">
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
            Erase
          </button>
          {letter && (
            <label>
              Add colour
              <input
                type="color"
                onChange={(event) => addColour(event.currentTarget.value)}
              />
            </label>
          )}
        </div>
        {picture.frames.length > 1 && (
          <Stepper
            name="Frame"
            value={frame + 1}
            max={picture.frames.length}
            labels={["Previous frame", "Next frame"]}
            set={(number) => setFrame(number - 1)}
          />
        )}
        <Stepper
          name="Width"
          value={size.w}
          max={MAX_SPRITE_SIDE}
          labels={["Narrower", "Wider"]}
          set={(w) => change(resize(picture, { ...size, w }))}
        />
        <Stepper
          name="Height"
          value={size.h}
          max={MAX_SPRITE_SIDE}
          labels={["Shorter", "Taller"]}
          set={(h) => change(resize(picture, { ...size, h }))}
        />
      </div>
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
  const button = (label: string, sign: string, next: number) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      disabled={next < 1 || next > max}
      onClick={() => set(next)}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper" role="group" aria-label={name}>
      <span>{name}</span>
      {button(less, "−", value - 1)}
      <output>{value}</output>
      {button(more, "+", value + 1)}
    </div>
  );
}
