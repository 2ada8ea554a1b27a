/** A slider with its name and its value, on one line. */
import { useRef } from "preact/hooks";
import { Slider } from "../../../../ui/mod.ts";

interface SliderRowProps {
  label: string;
  value: number;
  text: string;
  /** The values that it offers, in rising order. The code may hold any other. */
  stops: readonly number[];
  /** The value that has a mark. */
  marked?: number;
  /** `join` is set for all but the first change of a drag. */
  onChange(value: number, join: boolean): void;
}

export function stopsOf(first: number, last: number, valueAt = (n: number) => n): number[] {
  return [...new Set(Array.from({ length: last - first + 1 }, (_, i) => valueAt(first + i)))];
}

export function SliderRow({ label, value, text, stops, marked, onChange }: SliderRowProps) {
  const isDragging = useRef(false);

  function positionOf(wanted: number): number {
    const distances = stops.map((stop) => Math.abs(stop - wanted));
    return distances.indexOf(Math.min(...distances));
  }

  function move(position: number, isHeld: boolean): void {
    if (stops[position] === value) return;
    onChange(stops[position], isDragging.current);
    isDragging.current = isHeld;
  }

  function step(way: number): void {
    const next = way > 0 ? stops.find((s) => s > value) : stops.findLast((s) => s < value);
    if (next !== undefined) onChange(next, false);
  }

  return (
    <div class={marked === undefined ? "slider-row" : "slider-row marked"}>
      <span aria-hidden="true">
        <b>{label}</b> <small>{text}</small>
      </span>
      <Slider
        label={label}
        valueText={text}
        last={stops.length - 1}
        position={positionOf(value)}
        marked={positionOf(marked ?? value)}
        onHold={(held) => held === undefined ? isDragging.current = false : move(held, true)}
        onChange={(position) => move(position, false)}
        onStep={step}
      />
    </div>
  );
}
