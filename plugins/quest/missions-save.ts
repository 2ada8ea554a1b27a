/** What outlives the run: the rank, and how far each mission has come. */
import type { Game } from "dino";
import type { Mission } from "dino/quest";
import { goalAt, isPossible, OWN } from "./missions-list.ts";
import type { Moves } from "./missions-moves.ts";

const AT_A_TIME = 3;
/** Each mission of a series belongs this many ranks after the one before. */
const RANKS_APART = 3;

interface Tally {
  name: string;
  count: number;
}

export interface Save {
  rank: number;
  /** One for each mission done at this rank. */
  stars: number;
  /** Missions under way, oldest first. One whose plugin is switched off waits here. */
  begun: Tally[];
  /** How many of each series are done. A contributed mission is a series of one. */
  done: Tally[];
}

/** One of this run's missions. */
export interface Task {
  name: string;
  goal: number;
  progress: number;
  /** In coins. It is 0 until the mission is done. */
  paid: number;
  /** Seconds left on screen. */
  showsFor: number;
}

export interface State {
  save: Save;
  tasks: Task[];
  moves: Moves;
  /** Whether the rank has risen in this run. */
  promoted: boolean;
  rankShowsFor: number;
}

export const freshSave = (): Save => ({ rank: 1, stars: 0, begun: [], done: [] });
export const starsToLeave = (rank: number): number => Math.min(rank + 2, 5);
export const coinsAt = (rank: number): number => Math.min(10 + 10 * rank, 100);

/** Keeps all that makes sense of a save, which may be damaged. */
export function repairSave({ rank, stars, begun, done }: Save): Save {
  const whole = (value: number) => Number.isSafeInteger(value) && value > 0 ? value : 0;
  const tallies = (list: Tally[]) =>
    (Array.isArray(list) ? list : [])
      .filter((one) => typeof one?.name === "string" && Number.isFinite(one.count))
      .filter((one, index, all) => find(all, one.name) === all[index])
      .map(({ name, count }) => ({ name, count: Math.max(0, count) }));
  rank = whole(rank) || 1;
  stars = Math.min(whole(stars), starsToLeave(rank) - 1);
  return { rank, stars, begun: tallies(begun), done: tallies(done) };
}

/** Those already begun, and then the easiest that are left. */
export function takeTasks(game: Game, save: Save, others: readonly Mission[]): Task[] {
  const levelOf = (name: string) => Math.floor(find(save.done, name)?.count ?? 0);
  const own = [...OWN].flatMap(([name, series]) => {
    const goal = goalAt(series, levelOf(name));
    const rank = series.rank + levelOf(name) * RANKS_APART;
    return goal && isPossible(game, series) ? [{ ...series, name, goal, rank }] : [];
  });
  const open = [
    ...own,
    ...others.filter(({ name, rank = 1 }) => rank <= save.rank && !levelOf(name)),
  ].sort((a, b) => (a.rank ?? 1) - (b.rank ?? 1));
  const begun = save.begun.flatMap(({ name }) => find(open, name) ?? []);

  const queue = [...new Set([...begun, ...open])];
  // One place is kept for a plain mission whose progress carries over, so that nobody gets stuck.
  const waiting = queue.filter(({ name, inOneRun }) => inOneRun || !OWN.has(name)).slice(
    AT_A_TIME - 1,
  );
  const taken = queue.filter((one) => !waiting.includes(one)).slice(0, AT_A_TIME);

  return taken.map(({ name, goal, inOneRun }) => {
    const tally = tallyIn(save.begun, name);
    // A goal may have been lowered since, and a mission is only ever finished by playing.
    if (tally.count >= goal) tally.count = Math.max(0, goal - 1);
    if (inOneRun) tally.count = 0;
    return { name, goal, progress: tally.count, paid: 0, showsFor: 0 };
  });
}

export function recordProgress(save: Save, { name, goal, progress }: Task): void {
  tallyIn(save.begun, name).count = progress;
  if (progress < goal) return;
  save.begun = save.begun.filter((tally) => tally.name !== name);
  tallyIn(save.done, name).count++;
  if (++save.stars < starsToLeave(save.rank)) return;
  save.stars = 0;
  save.rank++;
}

function find<Named extends { name: string }>(list: Named[], name: string): Named | undefined {
  return list.find((one) => one.name === name);
}

function tallyIn(list: Tally[], name: string): Tally {
  const tally = find(list, name) ?? { name, count: 0 };
  if (!list.includes(tally)) list.push(tally);
  return tally;
}
