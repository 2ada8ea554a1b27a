/**
 * A slider that a scrolling finger leaves alone. A native one jumps to wherever it is touched, so
 * here it only draws, and serves keys and screen readers. The track around it takes the pointer.
 */
import type { TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

/** A finger is sliding once it has gone this far sideways. By then a browser has claimed a scroll. */
const SLIDE_START_PX = 12;
/** As in the style sheet. */
const THUMB_WIDTH_PX = 24;

interface SliderProps {
  label: string;
  valueText: string;
  /** Positions are whole numbers, from 0 to this. */
  last: number;
  position: number;
  /** The position that has a mark. */
  marked: number;
  /** Where the thumb is being held, or nothing once it is not. */
  onHold(position: number | undefined): void;
  onChange(position: number): void;
  onStep(way: number): void;
}

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

export function Slider(
  { label, valueText, last, position, marked, onHold, onChange, onStep }: SliderProps,
) {
  const press = useRef<{ x: number; y: number; isSliding: boolean }>(undefined);

  function positionOf({ currentTarget, clientX }: TargetedMouseEvent<HTMLElement>): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = (clientX - left - THUMB_WIDTH_PX / 2) / (width - THUMB_WIDTH_PX);
    return Math.round(Math.max(0, Math.min(1, share)) * last);
  }

  function start(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.button) return;
    press.current = {
      x: event.clientX,
      y: event.clientY,
      isSliding: event.pointerType === "mouse",
    };
    event.currentTarget.setPointerCapture(event.pointerId);
    move(event);
  }

  function move(event: TargetedPointerEvent<HTMLElement>): void {
    if (!press.current) return;
    const across = Math.abs(event.clientX - press.current.x);
    const down = Math.abs(event.clientY - press.current.y);
    press.current.isSliding ||= across > Math.max(SLIDE_START_PX, down);
    if (press.current.isSliding) onHold(positionOf(event));
  }

  function end(event: TargetedPointerEvent<HTMLElement>): void {
    if (press.current?.isSliding && event.type === "pointerup") onChange(positionOf(event));
    press.current = undefined;
    onHold(undefined);
  }

  return (
    <div
      class="slider"
      style={{ "--mark": marked / (last || 1) }}
      onPointerDown={start}
      onPointerMove={move}
      onPointerUp={end}
      onPointerCancel={end}
      // Or Chromium takes a quick slide for a fling, and the next tap for the one that stops it.
      onTouchMove={(event) => press.current?.isSliding && event.preventDefault()}
    >
      <input
        type="range"
        max={last}
        value={position}
        aria-label={label}
        aria-valuetext={valueText}
        onChange={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        onKeyDown={(event) => {
          if (!ARROWS[event.key]) return;
          event.preventDefault();
          onStep(ARROWS[event.key]);
        }}
      />
    </div>
  );
}
