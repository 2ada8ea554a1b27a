/** Prints how the bot with a person's limits gets on in Dino Quest. */
import { createProgress } from "../progress.ts";
import { CAREER_RUNS, playCareer, PLAYERS, PRICES, shareRewarded, sum } from "./career.ts";
import { questCourse } from "./courses.ts";
import type { Style } from "./person.ts";
import { shareThroughOpening } from "./survival.ts";

/** Many careers are played for their first runs, and a few to the end. */
const CAREERS = { short: 40, whole: 3 };
const FIRST_RUNS = [2, 3];
const REPORTED_RUNS = [1, 2, 10, 25, CAREER_RUNS];

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const median = (values: number[]) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];

export function measureQuest(): void {
  for (const style of ["holding", "tapping"] satisfies Style[]) {
    const share = shareThroughOpening(questCourse, style);
    console.log(`quest, ${style}: ${percent(share)} pass ten obstacles`);
  }
  console.log(`quest: the shop has ${PRICES.length} things to buy, for ${sum(PRICES)} coins`);

  for (const [name, player] of Object.entries(PLAYERS)) {
    const progress = createProgress(`quest, ${name}`, CAREERS.whole);
    const say = (line: string) => progress.say(`quest, ${name}: ${line}`);
    for (const runs of FIRST_RUNS) {
      const share = shareRewarded(player, CAREERS.short, runs);
      say(`${percent(share)} have done a mission and bought something by run ${runs}`);
    }
    const careers = Array.from({ length: CAREERS.whole }, (_, index) => {
      progress.advance();
      return playCareer(player, index + 1, CAREER_RUNS);
    });
    say(`the median run lasts ${median(careers.flat().map(({ seconds }) => seconds)).toFixed()} s`);
    for (const run of REPORTED_RUNS) {
      const figures = (["earned", "purchases", "missions", "rank"] as const).map((figure) =>
        `${figure} ${median(careers.map((career) => career[run - 1][figure]))}`
      );
      say(`after run ${run}: ${figures.join(", ")}`);
    }
  }
}
