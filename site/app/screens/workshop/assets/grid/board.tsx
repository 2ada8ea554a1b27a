/** A grid, enlarged, to draw on and move about with fingers, a mouse or the keyboard. */
import type { ComponentChildren, TargetedPointerEvent, TargetedWheelEvent } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clamp } from "../../../../../../core/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { Button } from "../../../../ui/mod.ts";
import { type Camera, cellUnder, confine, moved, showing } from "./camera.ts";
import { createGestures } from "./gestures.ts";
import type { Look } from "./looks.ts";
import { createPainter, type Scene } from "./painter.ts";
import { cellAt, type Point, type Rows, type Size, sizeOf } from "./rows.ts";

export interface BoardProps extends Omit<Scene, "cursor"> {
  looks: ReadonlyMap<string, Look>;
  /** The characters whose letter shows over their look. */
  lettered?: string;
  /** It opens at its bottom left, with cells this big if they do not all fit. Default: all of it. */
  firstCellPx?: number;
  /** What a screen reader says of a character. */
  describe(letter: string): string;
  /** Draws part of a stroke. Without it, one finger taps or moves the view. */
  brush?(rows: Rows, from: Point, to: Point): Rows;
  /** Called once for each stroke, as it ends. */
  onChange(rows: Rows): void;
  onTap(cell: Point): void;
  /** More buttons, beside those that zoom. */
  children?: ComponentChildren;
}

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_STEP = 1.5;
/** A wheel that turns this far doubles the size. */
const WHEEL_DOUBLING_PX = 200;
/** Finer than this costs time, and shows nothing more. */
const MAX_PIXEL_RATIO = 2;

export function Board(props: BoardProps) {
  const { rows, looks, lettered = "", firstCellPx = 0 } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [wanted, setCursor] = useState<Point>();
  const { w, h } = sizeOf(rows);
  const inside = ({ x, y }: Point) => ({ x: clamp(x, 0, w - 1), y: clamp(y, 0, h - 1) });
  const cursor = inside(wanted ?? { x: 0, y: 0 });
  const paint = useMemo(() => createPainter(looks, lettered), [
    JSON.stringify([...looks]),
    lettered,
  ]);

  // Gestures change these many times a frame, and only the canvas shows them.
  const live = useRef<{ camera: Camera; view: Size; stroke?: Rows; frame?: number }>({
    camera: { x: Infinity, y: -Infinity, scale: firstCellPx },
    view: { w: 0, h: 0 },
  }).current;
  const latest = useRef({ ...props, paint, cursor });
  latest.current = { ...props, paint, cursor };

  const grid = () => sizeOf(latest.current.rows);
  const camera = () => confine(live.camera, grid(), live.view);

  function draw(): void {
    live.frame = undefined;
    const context = canvas.current?.getContext("2d");
    if (!context || live.view.w === 0) return;
    const { paint, rows, under, hasMirrorLine, cursor } = latest.current;
    const hasKeys = context.canvas.parentElement?.matches(":focus-visible");
    const scene = { rows: live.stroke ?? rows, under, hasMirrorLine };
    paint(context, hasKeys ? { ...scene, cursor } : scene, camera(), live.view);
  }
  const redraw = () => live.frame ??= requestAnimationFrame(draw);

  function move(from: Point, to: Point, factor: number): void {
    live.camera = moved(camera(), { from, to, factor }, grid(), live.view);
    redraw();
  }

  function zoom(factor: number): void {
    const centre = { x: live.view.w / 2, y: live.view.h / 2 };
    move(centre, centre, factor);
  }

  function showAll(): void {
    live.camera = { x: 0, y: 0, scale: 0 };
    redraw();
  }

  const gestures = useMemo(() =>
    createGestures({
      move,
      stroke(from, to) {
        const { brush, rows } = latest.current;
        live.stroke = brush?.(
          live.stroke ?? rows,
          cellUnder(camera(), from),
          cellUnder(camera(), to),
        );
        redraw();
      },
      endStroke(isKept) {
        const { stroke } = live;
        live.stroke = undefined;
        if (isKept && stroke) latest.current.onChange(stroke);
        redraw();
      },
      tap(at) {
        const cell = cellUnder(camera(), at);
        if (cellAt(latest.current.rows, cell)) latest.current.onTap(cell);
      },
    }), []);

  useLayoutEffect(() => void redraw());
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const resizes = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
      live.view = { w: width, h: height };
      Object.assign(element, { width: width * ratio, height: height * ratio });
      draw();
    });
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = canvas.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }

  function press(event: TargetedPointerEvent<HTMLElement>): void {
    const isMiddle = event.button === 1;
    if (event.button !== 0 && !isMiddle) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    gestures.down(event.pointerId, pointOf(event), !isMiddle && props.brush !== undefined);
  }

  /** A pinch on a trackpad comes as a wheel with Ctrl. */
  function turn(event: TargetedWheelEvent<HTMLElement>): void {
    event.preventDefault();
    const at = pointOf(event);
    if (event.ctrlKey || event.metaKey) move(at, at, 2 ** (-event.deltaY / WHEEL_DOUBLING_PX));
    else move(at, { x: at.x - event.deltaX, y: at.y - event.deltaY }, 1);
  }

  function type(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { brush, onChange, onTap } = props;
    const step = ARROWS[event.key];
    if (step) {
      const next = inside({ x: cursor.x + step.x, y: cursor.y + step.y });
      setCursor(next);
      live.camera = showing(camera(), next, live.view);
      if (event.shiftKey && brush) onChange(brush(rows, cursor, next));
    } else if (event.key === " " || event.key === "Enter") {
      if (brush) onChange(brush(rows, cursor, cursor));
      else onTap(cursor);
    } else if (event.key === "+" || event.key === "=") zoom(ZOOM_STEP);
    else if (event.key === "-") zoom(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  /** The keyboard starts on a cell that is in view. */
  function focus(): void {
    if (!wanted) setCursor(inside(cellUnder(camera(), { x: 0, y: 0 })));
    redraw();
  }

  return (
    <>
      <div
        class={props.brush ? "grid-board draws" : "grid-board"}
        role="application"
        aria-label={t("Drawing. The arrow keys move, and Space draws.")}
        tabIndex={0}
        // Or Chromium takes a quick stroke for a fling, and swallows the next tap to stop it.
        onTouchStart={(event) => event.preventDefault()}
        onPointerDown={press}
        onPointerMove={(event) => gestures.move(event.pointerId, pointOf(event))}
        onPointerUp={({ pointerId }) => gestures.up(pointerId)}
        onLostPointerCapture={({ pointerId }) => gestures.up(pointerId, true)}
        onWheel={turn}
        onKeyDown={type}
        onFocus={focus}
        onBlur={redraw}
      >
        <canvas ref={canvas} />
        <output>
          {t("Column {column}, row {row}: {colour}", {
            column: cursor.x + 1,
            row: cursor.y + 1,
            colour: props.describe(rows[cursor.y][cursor.x]),
          })}
        </output>
      </div>
      <div class="grid-side grid-zoom">
        <Button icon="plus" label={t("Zoom in")} onPress={() => zoom(ZOOM_STEP)} />
        <Button icon="minus" label={t("Zoom out")} onPress={() => zoom(1 / ZOOM_STEP)} />
        <Button icon="expand" label={t("Show all")} onPress={showAll} />
        {props.children}
      </div>
    </>
  );
}
