/** The manual's chart of the engines: a panel of bars for each measure. */
import { renderToString } from "preact-render-to-string";
import { PALETTE } from "../../core/frame/palette.ts";
import { Sheet } from "../sheet.tsx";
import { show } from "./measurement.ts";

export interface Column {
  readonly title: string;
  /** One for each engine. */
  readonly values: readonly number[];
}

/** In pixels, at about the width of a phone. */
const PAGE = { w: 360, margin: 12 };
const ROW = { h: 18, bar: 12, left: 100, longest: 200 };

export function chart(engines: readonly string[], ours: string, columns: Column[]): string {
  const panel = (engines.length + 2) * ROW.h;
  const height = columns.length * panel + PAGE.margin;
  return renderToString(
    <Sheet w={PAGE.w} h={height}>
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
    </Sheet>,
  );
}
