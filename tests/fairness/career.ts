/** The bot plays Dino Quest run after run, keeps its saves, and shops. */
import { describeFault } from "../../core/kernel/mod.ts";
import { type Run, startRun } from "../../core/run.ts";
import { type Saves, savesOf } from "../../core/saves.ts";
import type { Save as Ranks } from "../../plugins/quest/missions-save.ts";
import { ITEMS } from "../../plugins/quest/upgrades-items.ts";
import { canAfford, levelOf, priceOf, type Save } from "../../plugins/quest/upgrades-save.ts";
import { LEAVE, OFFER, PAUSE_TICKS, type Shop } from "../../plugins/quest/upgrades-shop.ts";
import { questCourse } from "./courses.ts";
import { createPerson, type Style } from "./person.ts";
import { live } from "./survival.ts";

export const CAREER_RUNS = 50;

export interface Player {
  readonly style: Style;
  readonly sigmaSeconds?: number;
}

export const PLAYERS = {
  clumsy: { style: "tapping", sigmaSeconds: 0.12 },
  tapping: { style: "tapping" },
  holding: { style: "holding" },
} satisfies Record<string, Player>;

/** Where a career stands after one of its runs. */
export interface Standing {
  /** How long that run lasted. */
  readonly seconds: number;
  readonly missions: number;
  readonly rank: number;
  /** Each level of an item counts as one. */
  readonly purchases: number;
  /** All the coins so far, spent or not. */
  readonly earned: number;
}

export const PRICES = ITEMS.flatMap(({ prices }) => prices);
export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Gives the standing after each run. Each career has courses of its own. */
export function playCareer(
  player: Player,
  career: number,
  runs: number,
  saves?: Saves,
): Standing[] {
  return Array.from({ length: runs }, (_, index) => {
    const seed = career * CAREER_RUNS + index;
    const run = startRun(questCourse(seed, saves));
    hold(run, OFFER.fromTick);
    goShopping(run);
    warmUp(run);
    const { seconds } = live(run, createPerson(player.style, seed, player.sigmaSeconds));
    if (run.fault) throw new Error(`Seed ${seed}: ${describeFault(run.fault)}`);
    saves = savesOf(run);
    return standingOf(run, seconds);
  });
}

/** The share of careers with a mission done and something bought, when this many runs have ended. */
export function shareRewarded(player: Player, careers: number, runs: number): number {
  const ends = Array.from({ length: careers }, (_, i) => playCareer(player, i + 1, runs)[runs - 1]);
  return ends.filter(({ missions, purchases }) => missions && purchases).length / careers;
}

function standingOf(run: Run, seconds: number): Standing {
  const { save } = run.states().upgrades as { save: Save };
  const { rank, done } = (run.states().missions as { save: Ranks }).save;
  const paid = ITEMS.flatMap((item) => item.prices.slice(0, levelOf(save, item)));
  const missions = sum(done.map(({ count }) => count));
  return { seconds, missions, rank, purchases: paid.length, earned: save.coins + sum(paid) };
}

function hold(run: Run, ticks: number, action?: string): void {
  const bits = action ? 1 << Object.keys(run.plan.actions).indexOf(action) : 0;
  for (let tick = 0; tick < ticks; tick++) run.step([bits]);
}

/** Buys the cheapest thing, for as long as it can afford one. It uses the shop's own keys. */
function goShopping(run: Run): void {
  const { save, shop } = run.states().upgrades as { save: Save; shop: Shop };
  const cheapest = () =>
    ITEMS.filter((item) => canAfford(save, item))
      .sort((a, b) => Number(priceOf(save, a)) - Number(priceOf(save, b))).at(0);
  function press(action: string): void {
    hold(run, 1, action);
    hold(run, PAUSE_TICKS);
    if (run.over) throw new Error("The bot crashed on its way to the shop.");
  }
  function choose(index: number): void {
    while (shop.selected !== index) press("next");
    press("shop");
  }

  if (!cheapest()) return;
  press("shop");
  for (let item = cheapest(); item; item = cheapest()) choose(ITEMS.indexOf(item));
  choose(LEAVE);
}

/**
 * It cannot read its missions. So before the first obstacle, it tries once each of the moves that
 * they teach: a duck, a high jump out of it, a jump as it lands, and a dive.
 */
function warmUp(run: Run): void {
  hold(run, 10, "duck");
  hold(run, 24, "jump");
  hold(run, 20);
  hold(run, 15, "jump");
  hold(run, 15, "duck");
  hold(run, 5);
}
