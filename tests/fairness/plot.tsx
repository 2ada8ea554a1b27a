/** The manual's plot of the bot's survival: a panel for each style, and a line for each preset. */
import { renderToString } from "preact-render-to-string";
import { PALETTE } from "../../core/frame/palette.ts";
import { Sheet } from "../sheet.tsx";
import { type Life, LONGEST_SECONDS, shareAliveAt } from "./survival.ts";

export interface Curve {
  readonly preset: string;
  readonly style: string;
  readonly lives: readonly Life[];
}

/** In pixels, at about the width of a phone. */
const PAGE = { w: 360, header: 78, panel: 176, footer: 30 };
const PLOT = { left: 46, w: 288, h: 120 };
const SAMPLE_SECONDS = 5;
const LEGEND_SPACING = 96;
/** The dashes tell the lines apart without their colours. */
const PENS = [
  { stroke: PALETTE.ink },
  { stroke: PALETTE.danger, "stroke-dasharray": "7 4" },
  { stroke: PALETTE.leaf, "stroke-dasharray": "2 3" },
];

const xOf = (seconds: number) => Math.round(PLOT.w * seconds / LONGEST_SECONDS);
const yOf = (share: number) => Math.round(PLOT.h * (1 - share));
const timesEvery = (seconds: number) =>
  Array.from({ length: LONGEST_SECONDS / seconds + 1 }, (_, index) => index * seconds);

export function plotSurvival(curves: readonly Curve[]): string {
  const styles = [...Map.groupBy(curves, ({ style }) => style)];
  const height = PAGE.header + (styles.length - 1) * PAGE.panel + PLOT.h + PAGE.footer;
  return renderToString(
    <Sheet w={PAGE.w} h={height}>
      <text x="12" y="24" font-size="15" font-weight="bold">How long a bot survives</text>
      {styles[0][1].map(({ preset }, index) => (
        <g key={preset} transform={`translate(${12 + index * LEGEND_SPACING} 42)`}>
          <path d="M0 0h26" stroke-width="2.5" {...PENS[index]} />
          <text x="32" y="4">{preset}</text>
        </g>
      ))}
      {styles.map(([style, curves], index) => (
        <g key={style} transform={`translate(${PLOT.left} ${PAGE.header + index * PAGE.panel})`}>
          <Panel style={style} curves={curves} />
        </g>
      ))}
    </Sheet>,
  );
}

function Panel({ style, curves }: { style: string; curves: readonly Curve[] }) {
  const shares = [0, 0.5, 1];
  const minutes = timesEvery(60);
  const grid = [
    ...shares.map((share) => `M0 ${yOf(share)}h${PLOT.w}`),
    ...minutes.map((seconds) => `M${xOf(seconds)} 0v${PLOT.h}`),
  ];
  const pointsOf = (lives: readonly Life[]) =>
    timesEvery(SAMPLE_SECONDS).map((time) => `${xOf(time)} ${yOf(shareAliveAt(lives, time))}`);
  return (
    <>
      <path d={grid.join("")} stroke={PALETTE.horizon} />
      <g text-anchor="end">
        <text x={PLOT.w} y="-7" font-weight="bold">
          {`${style}, ${curves[0].lives.length} runs each`}
        </text>
        {shares.map((share) => (
          <text key={share} x="-6" y={yOf(share) + 4}>{`${share * 100}%`}</text>
        ))}
      </g>
      <g text-anchor="middle">
        {minutes.map((time) => (
          <text key={time} x={xOf(time)} y={PLOT.h + 18}>{`${time / 60} min`}</text>
        ))}
      </g>
      <g fill="none" stroke-width="2.5" stroke-linejoin="round">
        {curves.map(({ preset, lives }, index) => (
          <path key={preset} d={`M${pointsOf(lives).join(" ")}`} {...PENS[index]} />
        ))}
      </g>
    </>
  );
}
