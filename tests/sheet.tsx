import type { ComponentChildren } from "preact";
import { PALETTE } from "../core/frame/palette.ts";

/** A chart brings its own paper, so that it reads the same on a light page and on a dark one. */
export function Sheet({ w, h, children }: { w: number; h: number; children: ComponentChildren }) {
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${w} ${h}`}
      width={w}
      height={h}
      font-family="system-ui, sans-serif"
      font-size="12"
      fill={PALETTE.ink}
    >
      <rect width={w} height={h} fill={PALETTE.paper} />
      {children}
    </svg>
  );
}
