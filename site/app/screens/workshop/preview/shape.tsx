/** The preview's shape. A phone shows less of a game one way round than the other. */
import type { Signal } from "@preact/signals";
import { t } from "../../../../languages/mod.ts";
import { Icon } from "../../../ui/mod.ts";

export type Shape = "fill" | "portrait" | "landscape";

/** A common phone's screen, in CSS pixels. */
export const PHONES: Partial<Record<Shape, { w: number; h: number }>> = {
  portrait: { w: 390, h: 844 },
  landscape: { w: 844, h: 390 },
};

const NEXT = { fill: "portrait", portrait: "landscape", landscape: "fill" } as const;

/** Its icon and its name say what a press will show. */
export function ShapeButton({ shape }: { shape: Signal<Shape> }) {
  const next = NEXT[shape.value];
  const label = {
    portrait: t("Show a phone held upright"),
    landscape: t("Show a phone held sideways"),
    fill: t("Fill the preview"),
  }[next];
  return (
    <button
      type="button"
      class="live-corner"
      aria-label={label}
      title={label}
      data-next={next}
      onClick={() => shape.value = next}
    >
      <Icon name={next === "fill" ? "expand" : "phone"} />
    </button>
  );
}
