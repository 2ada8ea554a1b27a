/** The manual's chart of the engines: a panel of bars for each measure. */
import { renderToString } from "preact-render-to-string";
import { PALETTE } from "../../core/frame/palette.ts";
import { show } from "./measurement.ts";

export interface Column {
  readonly title: string;
  /** One for each engine. */
  readonly values: readonly number[];
}

/** In pixels, at about the width of a phone. */
const PAGE = { w: 360, margin: 12 };
const ROW = { h: 18, bar: 12, left: 100, longest: 200 };

/** It brings its own paper, so that it reads the same on a light page and on a dark one. */
export function chart(engines: readonly string[], ours: string, columns: Column[]): string {
  const panel = (engines.length + 2) * ROW.h;
  const height = columns.length * panel + PAGE.margin;
  return renderToString(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${PAGE.w} ${height}`}
      width={PAGE.w}
      height={height}
      font-family="system-ui, sans-serif"
      font-size="12"
      fill={PALETTE.ink}
    >
      <rect width={PAGE.w} height={height} fill={PALETTE.paper} />
      {columns.map(({ title, values }, index) => (
        <g key={title} transform={`translate(${PAGE.margin} ${index * panel + 2 * PAGE.margin})`}>
          <text font-size="14" font-weight="bold">{title}</text>
          {values.map((value, row) => {
            const w = Math.max(1, Math.round(ROW.longest * value / Math.max(...values)));
            const y = (row + 1) * ROW.h + 2;
            const fill = engines[row] === ours ? PALETTE.danger : PALETTE.soil;
            return (
              <>
                <text y={y}>{engines[row]}</text>
                <rect x={ROW.left} y={y - ROW.bar + 2} width={w} height={ROW.bar} fill={fill} />
                <text x={ROW.left + w + 5} y={y}>{show(value)}</text>
              </>
            );
          })}
        </g>
      ))}
    </svg>,
  );
}
