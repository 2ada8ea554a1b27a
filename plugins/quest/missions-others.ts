/** Checks the missions that other plugins contribute. */
import type { Game } from "dino";
import { type Mission, mission } from "dino/quest";
import type { Runner } from "dino/runner";
import { OWN } from "./missions-list.ts";

/** The first of each name. They are sorted, so that the order of the mods makes no difference. */
export function contributed(game: Game): Mission[] {
  const added = game.added(mission);
  added.forEach(check);
  return added
    .filter((one) => !OWN.has(one.name) && one === added.find(({ name }) => name === one.name))
    .sort((a, b) => a.name < b.name ? -1 : 1);
}

export function countOf(one: Mission, payload: unknown, run: Runner): number {
  let amount: number | boolean;
  try {
    amount = one.count ? one.count(payload, run) : 1;
  } catch (cause) {
    throw new Error(`The count of the mission "${one.name}" failed. ${cause}`, { cause });
  }
  if (!Number.isFinite(+amount)) refuse(one, "count", amount, "a number, true or false");
  return +amount;
}

function check(one: Mission): void {
  const { name, title, event, count, goal, rank = 1 } = one;
  if (typeof name !== "string" || !name) refuse(one, "name", name, "some text");
  if (typeof title !== "string" || !title) refuse(one, "title", title, "some text");
  if (typeof event !== "object" || !event?.name) refuse(one, "event", event, "an imported event");
  if (count && typeof count !== "function") refuse(one, "count", count, "a function");
  if (!Number.isFinite(goal) || goal <= 0) refuse(one, "goal", goal, "a number above 0");
  if (!Number.isInteger(rank) || rank < 1) refuse(one, "rank", rank, "a whole number from 1");
}

function refuse({ name, title }: Mission, key: string, value: unknown, allowed: string): never {
  const shown = typeof value === "string" ? `"${value}"` : value;
  throw new Error(
    `Cannot use the mission "${name || title}": its ${key} is ${shown}, and must be ${allowed}.`,
  );
}
