import { outlineOfRows } from "../../components/mod.ts";
import { ICON_SIZE, ICONS } from "./icon-art.ts";

export type IconName = keyof typeof ICONS;

/** It takes the colour of the text around it, and says nothing to a screen reader. */
export function Icon({ name }: { name: IconName }) {
  const rows = ICONS[name].trim().split(/\s+/);
  const top = -Math.floor((ICON_SIZE - rows.length) / 2);
  return (
    <svg class="icon" viewBox={`0 ${top} ${ICON_SIZE} ${ICON_SIZE}`} aria-hidden="true">
      <path d={outlineOfRows(rows)} />
    </svg>
  );
}
