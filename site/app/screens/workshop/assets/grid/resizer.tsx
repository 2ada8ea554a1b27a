/** Changes a grid's width and height. */
import { useState } from "preact/hooks";
import { t } from "../../../../../languages/mod.ts";
import { Button, useBufferedInput } from "../../../../ui/mod.ts";
import type { Edges, Size } from "./rows.ts";

interface ResizerProps {
  size: Size;
  /** The most cells along a side. */
  max: number;
  /** Where it adds and removes, until the author says otherwise. */
  edges?: Edges;
  onChange(size: Size, edges: Edges): void;
}

export function Resizer({ size, max, edges: first = {}, onChange }: ResizerProps) {
  const [edges, setEdges] = useState(first);
  return (
    <>
      <Side
        name={t("Width")}
        labels={[t("Narrower"), t("Wider")]}
        edge={edges.left ? t("At the left") : t("At the right")}
        value={size.w}
        max={max}
        onSwap={() => setEdges({ ...edges, left: !edges.left })}
        onChange={(w) => onChange({ ...size, w }, edges)}
      />
      <Side
        name={t("Height")}
        labels={[t("Shorter"), t("Taller")]}
        edge={edges.top ? t("At the top") : t("At the bottom")}
        value={size.h}
        max={max}
        onSwap={() => setEdges({ ...edges, top: !edges.top })}
        onChange={(h) => onChange({ ...size, h }, edges)}
      />
    </>
  );
}

interface SideProps {
  name: string;
  labels: [less: string, more: string];
  edge: string;
  value: number;
  max: number;
  onSwap(): void;
  onChange(value: number): void;
}

function Side({ name, labels: [less, more], edge, value, max, onSwap, onChange }: SideProps) {
  const [isRefused, setRefused] = useState(false);
  const field = useBufferedInput(value, (text) => set(Number(text)));
  function set(wanted: number): void {
    const fits = Number.isInteger(wanted) && wanted >= 1 && wanted <= max;
    setRefused(!fits);
    if (fits) onChange(wanted);
  }
  return (
    <div class="grid-size">
      <button type="button" onClick={onSwap}>
        <b>{name}</b> <small>{edge}</small>
      </button>
      <Button icon="minus" label={less} onPress={() => set(value - 1)} />
      <input
        type="text"
        inputMode="numeric"
        aria-label={name}
        onFocus={({ currentTarget }) => currentTarget.select()}
        {...field}
      />
      <Button icon="plus" label={more} onPress={() => set(value + 1)} />
      {isRefused && (
        <p class="status problem" role="alert">{t("It can be from 1 to {max}.", { max })}</p>
      )}
    </div>
  );
}
