/**
 * `deno task fairness`: proves that each course can be beaten, then measures the bot with a
 * person's limits and redraws its plot. `FIRST-LAST` proves only those seeds, with each preset, and
 * `bot` does only the measuring. `quest`, alone or before either, does the same for Dino Quest.
 * It exits 1 if a course was not beaten.
 */
import { course, PRESETS, questCourse } from "./courses.ts";
import { type Style, STYLES } from "./person.ts";
import { type Curve, plotSurvival } from "./plot.tsx";
import { createProgress } from "../progress.ts";
import { TWO_BOSSES } from "./proof.ts";
import { measureQuest } from "./quest-figures.ts";
import { BANDS, hazards, liveOnce, shareThroughOpening } from "./survival.ts";
import { type Seeds, sweep } from "./sweep.ts";

const SEEDS = { defaultPreset: 10_000, otherPresets: 1_000, quest: 1_000 };
const RUNS_A_CURVE = 100;
const PLOT_FILE = new URL("../../site/docs/survival.svg", import.meta.url);

function proveCourses(seeds?: Seeds): void {
  for (const preset of PRESETS) {
    const last = preset === PRESETS[0] ? SEEDS.defaultPreset : SEEDS.otherPresets;
    const failures = sweep(preset, seeds ?? { first: 1, last }, course(preset));
    if (failures) Deno.exitCode = 1;
  }
}

function proveQuest(seeds: Seeds = { first: 1, last: SEEDS.quest }): void {
  if (sweep("quest, through two bosses", seeds, questCourse, TWO_BOSSES)) Deno.exitCode = 1;
}

function measure(preset: string, style: Style): Curve {
  const name = `${preset}, ${style}`;
  const progress = createProgress(name, RUNS_A_CURVE);
  const lives = Array.from({ length: RUNS_A_CURVE }, (_, index) => {
    progress.advance();
    return liveOnce(course(preset)(index + 1), style);
  });
  const opening = (100 * shareThroughOpening(course(preset), style)).toFixed(1);
  const rates = hazards(lives).map((rate, band) => `${rate.toFixed(2)} from speed ${BANDS[band]}`);
  progress.say(`${name}: ${opening}% pass ten obstacles; crashes a minute: ${rates.join(", ")}`);
  return { preset, style, lives };
}

function measureBot(): void {
  const styles = Object.keys(STYLES) as Style[];
  const curves = PRESETS.flatMap((preset) => styles.map((style) => measure(preset, style)));
  Deno.writeTextFileSync(PLOT_FILE, plotSurvival(curves));
}

function readSeeds(text: string): Seeds {
  const [, first, last = first] = /^(\d{1,10})(?:-(\d{1,10}))?$/.exec(text) ?? [];
  if (+first <= +last) return { first: +first, last: +last };
  console.error(
    `Cannot read ${
      JSON.stringify(text)
    }. Give a seed, a range such as 1-500, or "bot", with "quest" first for Dino Quest.`,
  );
  Deno.exit(2);
}

const RUNNER = { prove: proveCourses, measure: measureBot };
const QUEST = { prove: proveQuest, measure: measureQuest };

const isQuest = Deno.args[0] === "quest";
const wanted = Deno.args.slice(isQuest ? 1 : 0).join(" ");
const games = isQuest ? [QUEST] : wanted ? [RUNNER] : [RUNNER, QUEST];
for (const { prove, measure } of games) {
  if (wanted !== "bot") prove(wanted ? readSeeds(wanted) : undefined);
  if (wanted === "bot" || !wanted) measure();
}
