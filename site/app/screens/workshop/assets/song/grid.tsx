/** One page of a track: a row for each pitch, and a column for each step. */
import type { ReadonlySignal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hertzOf } from "../../../../../../core/frame/mod.ts";
import { clamp } from "../../../../../../core/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import {
  covers,
  type Note,
  notesOf,
  OCTAVE,
  repeated,
  type Steps,
  withNote,
  withoutNote,
  wordOf,
} from "./notes.ts";
import { isInScale, rowsOf, type Scale } from "./scales.ts";
import type { WrittenSong, WrittenTrack } from "./source.ts";

/** A press is a drag once it has gone this far sideways. By then a browser has claimed a scroll. */
const DRAG_START_PX = 12;
/** A drag that rests this near to the grid's end, for this long, goes on to the next page. */
const PAGE_TURN = { px: 8, ms: 600 };
const ARROWS: Record<string, [steps: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface GridProps {
  written: WrittenSong;
  track: WrittenTrack;
  scale: Scale;
  /** The first step in view, and how many a page has. */
  first: number;
  columns: number;
  playhead: ReadonlySignal<number | undefined>;
  /** Turns to the page that has a step, and stays there. */
  show(step: number): void;
  hear(pitch: number): void;
  onChange(steps: Steps): void;
}

interface Cell {
  readonly step: number;
  readonly pitch: number;
}

interface Press extends Cell {
  readonly x: number;
  /** What it would make, once it has become a drag. */
  note?: Note;
  /** The timer that turns the page. */
  turn?: ReturnType<typeof setTimeout>;
}

export function Grid(props: GridProps) {
  const { written, track, scale, first, columns, playhead, show, hear, onChange } = props;
  const { steps } = track;
  const scroller = useRef<HTMLDivElement>(null);
  const [stretched, setStretched] = useState<Note>();
  const press = useRef<Press>(undefined);
  const notes = notesOf(repeated(stretched ? withNote(steps, stretched) : steps, written.length));
  const shown = Array.from({ length: columns }, (_, i) => first + i)
    .filter((step) => step < written.length);

  // A row stays once its last note has gone, or the rest would move under the finger.
  const [used] = useState(() => new Set<number>());
  for (const { pitch } of notes) used.add(pitch);
  const rows = rowsOf(scale, used);
  const home = Math.round(OCTAVE * Math.log2(track.sound.pitch[0] / hertzOf(0)));
  const rowNear = (pitch: number) => rows.find((row) => row <= pitch) ?? rows[rows.length - 1];
  const [cursor, setCursor] = useState({ step: first, pitch: rowNear(notes[0]?.pitch ?? home) });
  const cursorStep = Math.min(first + cursor.step % columns, written.length - 1);

  // Brings the page's notes into view, unless they are already.
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || press.current?.note) return;
    const onPage = notes.filter((note) => shown.some((step) => covers(note, step)));
    if (onPage.length === 0 && box.scrollTop > 0) return;
    const places = (onPage.length ? onPage : [cursor]).map(({ pitch }) => rows.indexOf(pitch));
    const rowPx = box.scrollHeight / rows.length;
    const [top, bottom] = [Math.min(...places) * rowPx, (Math.max(...places) + 1) * rowPx];
    if (top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight) return;
    box.scrollTop = (top + bottom - box.clientHeight) / 2;
  }, [first]);

  const keepsFocus = useRef(false);
  useLayoutEffect(() => {
    if (keepsFocus.current) scroller.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    keepsFocus.current = false;
  });

  /** In a repeat of a short track, it is the note that is repeated. */
  const noteAt = ({ step, pitch }: Cell) =>
    notesOf(steps).find((note) => note.pitch === pitch && covers(note, step % steps.length));

  function toggle(cell: Cell): void {
    const note = noteAt(cell);
    show(cell.step);
    setCursor(cell);
    if (note) return onChange(withoutNote(steps, note));
    hear(cell.pitch);
    onChange(withNote(steps, { start: cell.step % steps.length, length: 1, pitch: cell.pitch }));
  }

  /** The note in a cell, made to end at a step. A new one may also be drawn leftwards. */
  function stretch(cell: Cell, toStep: number): Note {
    const from = cell.step % steps.length;
    const to = clamp(from + toStep - cell.step, 0, steps.length - 1);
    const note = noteAt(cell);
    const [start, end] = note ? [note.start, to] : [Math.min(from, to), Math.max(from, to)];
    return { start, length: Math.max(1, end - start + 1), pitch: cell.pitch };
  }

  function move(event: TargetedPointerEvent<HTMLElement>): void {
    const { currentTarget, clientX, pointerId, buttons } = event;
    const held = buttons ? press.current : undefined;
    if (!held || (!held.note && Math.abs(clientX - held.x) < DRAG_START_PX)) return;
    if (!held.note) {
      // This also keeps the click that ends a drag from the cell.
      currentTarget.setPointerCapture(pointerId);
      hear(held.pitch);
    }
    const cell = currentTarget.querySelector("[role=gridcell]")?.getBoundingClientRect();
    if (!cell) return;
    const column = clamp(Math.floor((clientX - cell.left) / cell.width), 0, columns - 1);
    setStretched(held.note = stretch(held, first + column));
    clearTimeout(held.turn);
    const next = first + columns;
    if (clientX > cell.left + columns * cell.width - PAGE_TURN.px && next < written.length) {
      held.turn = setTimeout(() => {
        show(next);
        setStretched(held.note = stretch(held, next));
      }, PAGE_TURN.ms);
    }
  }

  function end({ type }: PointerEvent): void {
    const held = press.current;
    clearTimeout(held?.turn);
    press.current = undefined;
    setStretched(undefined);
    if (type === "pointerup" && held?.note) onChange(withNote(steps, held.note));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const cell = { step: cursorStep, pitch: cursor.pitch };
    const note = event.shiftKey && noteAt(cell);
    if (note) return onChange(withNote(steps, { ...note, length: note.length + across || 1 }));
    const step = clamp(cell.step + across, 0, written.length - 1);
    setCursor({ step, pitch: rows[clamp(rows.indexOf(cell.pitch) + down, 0, rows.length - 1)] });
    show(step);
    keepsFocus.current = true;
  }

  function cellOf(step: number, pitch: number) {
    const note = notes.find((note) => note.pitch === pitch && covers(note, step));
    const isHeld = note && step > note.start;
    const classes = [
      Math.floor(step / written.song.stepsPerBeat) % 2 && "off-beat",
      isHeld && "held",
      note && covers(note, step + 1) && "goes-on",
      step >= steps.length && "repeat",
    ];
    const words = { note: wordOf(pitch), step: step + 1 };
    return (
      <div role="gridcell" key={step - first} class={classes.filter(Boolean).join(" ")}>
        <button
          type="button"
          aria-label={isHeld
            ? t("{note}, held at step {step}", words)
            : t("{note}, step {step}", words)}
          aria-pressed={note !== undefined}
          tabIndex={step === cursorStep && pitch === cursor.pitch ? 0 : -1}
          onPointerDown={({ button, isPrimary, clientX }) => {
            if (button || !isPrimary) return;
            press.current = { step, pitch, x: clientX };
            show(step);
          }}
          onClick={() => toggle({ step, pitch })}
        />
      </div>
    );
  }

  return (
    <div class="song-grid" style={{ "--columns": columns }}>
      <div
        ref={scroller}
        role="grid"
        aria-label={t("Notes")}
        aria-description={t("Enter places or clears a note. Shift and an arrow change its length.")}
        onPointerMove={move}
        onPointerUp={end}
        onPointerCancel={end}
        // Or Chromium takes a quick drag for a fling, and the next tap for the one that stops it.
        onTouchMove={(event) => press.current?.note && event.cancelable && event.preventDefault()}
        onKeyDown={onKeyDown}
      >
        {rows.map((pitch) => (
          <div
            role="row"
            key={pitch}
            class={pitch % OCTAVE === scale.key ? "key" : isInScale(scale, pitch) ? "" : "outside"}
          >
            <span role="rowheader" onClick={() => hear(pitch)}>{wordOf(pitch)}</span>
            {shown.map((step) => cellOf(step, pitch))}
          </div>
        ))}
      </div>
      <Playhead {...{ playhead, first, columns }} />
    </div>
  );
}

/** By itself, so that a step of the song draws nothing else again. */
function Playhead({ playhead, first, columns }: Pick<GridProps, "playhead" | "first" | "columns">) {
  const column = (playhead.value ?? -1) - first;
  if (column < 0 || column >= columns) return null;
  return <div class="playhead" style={{ "--column": column }} />;
}
