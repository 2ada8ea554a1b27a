/** One frame, enlarged, to draw on with a finger, a mouse or the keyboard. */

import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PALETTE } from "../../../../../core/frame/mod.ts";
import { t } from "../../../../languages/mod.ts";
import { type Cell, type Picture, sizeOf } from "./picture.ts";

const ARROWS: Readonly<Record<string, Cell | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A palette entry is a role, such as "ink", or else a colour already. */
export const cssColour = (entry: string): string => PALETTE[entry] ?? entry;

interface GridProps {
  picture: Picture;
  frame: number;
  /** `fresh` is true at the start of a stroke, which is one step to undo. */
  draw(from: Cell, to: Cell, fresh: boolean): void;
}

export function Grid({ picture, frame, draw }: GridProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pen = useRef<{ pointerId: number; at: Cell } | undefined>(undefined);
  const [wanted, setCursor] = useState<Cell>({ x: 0, y: 0 });
  const { w, h } = sizeOf(picture);
  const rows = picture.frames[frame];
  const inside = ({ x, y }: Cell) => ({
    x: Math.max(0, Math.min(x, w - 1)),
    y: Math.max(0, Math.min(y, h - 1)),
  });
  const cursor = inside(wanted);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.clearRect(0, 0, w, h);
    rows.forEach((row, y) => {
      for (let x = 0; x < w; x++) {
        context.fillStyle = cssColour(picture.palette[row[x]] ?? "transparent");
        context.fillRect(x, y, 1, 1);
      }
    });
  }, [rows]);

  function cellUnder({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): Cell {
    const box = currentTarget.getBoundingClientRect();
    return {
      x: Math.floor((clientX - box.left) / box.width * w),
      y: Math.floor((clientY - box.top) / box.height * h),
    };
  }

  function press(event: TargetedPointerEvent<HTMLElement>) {
    if (event.button !== 0) return;
    const at = cellUnder(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    pen.current = { pointerId: event.pointerId, at };
    draw(at, at, true);
  }

  function drag(event: TargetedPointerEvent<HTMLElement>) {
    if (pen.current?.pointerId !== event.pointerId) return;
    const at = cellUnder(event);
    draw(pen.current.at, at, false);
    pen.current.at = at;
  }

  function type(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (step) {
      const next = inside({ x: cursor.x + step.x, y: cursor.y + step.y });
      setCursor(next);
      if (event.shiftKey) draw(cursor, next, true);
    } else if (event.key === " " || event.key === "Enter") draw(cursor, cursor, true);
    else return;
    event.preventDefault();
  }

  return (
    <div class="pixel-board">
      <div
        role="application"
        aria-label={t("Drawing. The arrow keys move, and Space draws.")}
        tabIndex={0}
        autofocus
        style={{ "--w": w, "--h": h, "--x": cursor.x, "--y": cursor.y }}
        // Or Chromium takes a quick stroke for a fling, and swallows the next tap to stop it.
        onTouchStart={(event) => event.preventDefault()}
        onPointerDown={press}
        onPointerMove={drag}
        onLostPointerCapture={() => pen.current = undefined}
        onKeyDown={type}
      >
        <canvas ref={canvas} width={w} height={h} />
        <output>
          {t("Column {column}, row {row}: {colour}", {
            column: cursor.x + 1,
            row: cursor.y + 1,
            colour: picture.palette[rows[cursor.y][cursor.x]] ?? t("no colour"),
          })}
        </output>
      </div>
    </div>
  );
}
