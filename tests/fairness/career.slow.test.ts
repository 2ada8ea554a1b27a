/** The two ends of Dino Quest's curve. */
import assert from "node:assert/strict";
import { coinsAt } from "../../plugins/quest/missions-save.ts";
import { ITEMS } from "../../plugins/quest/upgrades-items.ts";
import { CAREER_RUNS, playCareer, PLAYERS, PRICES, shareRewarded, sum } from "./career.ts";

const MISSIONS_A_RUN = 3;

Deno.test("by its second run, a weak or a strong bot has done a mission and bought something", () => {
  const share = shareRewarded(PLAYERS.clumsy, 20, 2);
  assert.ok(share >= 0.8, `Only ${share} of clumsy bots had.`);
  assert.equal(shareRewarded(PLAYERS.holding, 1, 2), 1);
});

Deno.test("fifty of the strong bot's best runs do not pay for the whole shop", () => {
  const levels = Object.fromEntries(ITEMS.map(({ name, prices }) => [name, prices.length]));
  const [{ earned, seconds }] = playCareer(PLAYERS.holding, 1, 1, { upgrades: { levels } });
  assert.equal(seconds, 240);
  // It owns everything from the start, and is also paid as if it did each mission at the top rank.
  const bestRun = earned - sum(PRICES) + MISSIONS_A_RUN * coinsAt(Infinity);
  assert.ok(CAREER_RUNS * bestRun < sum(PRICES), `A run pays ${bestRun} coins.`);
});

Deno.test("a clumsy bot is still buying things in the second half of fifty runs", () => {
  const bought = playCareer(PLAYERS.clumsy, 1, CAREER_RUNS).map(({ purchases }) => purchases);
  const [halfway, end] = [bought[CAREER_RUNS / 2], bought[CAREER_RUNS - 1]];
  assert.ok(halfway < end && end < PRICES.length, `${bought}`);
});
