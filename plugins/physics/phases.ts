/** The phases of a step, for a world whose fields have been checked, and in which something is awake. */
import { commit, loadMovers, type Mover, predict } from "./mover.ts";
import { markPairs, pairs, recallPairs, updateContacts } from "./pairs.ts";
import { sleepRested, wakeIslands, type WakeRequests } from "./sleep.ts";
import { contactRows } from "./solver/contacts.ts";
import { solve } from "./solver/mod.ts";
import { touchSensors, touchSolids } from "./touch.ts";
import { stopTunnelling } from "./tunnelling.ts";
import type { World } from "./world.ts";

/** Follows a step's work. Either function may throw, to end it. */
export interface Observer {
  /** A phase starts. */
  readonly section?: (phase: string) => void;
  /** The broad phase has found two bodies close together. */
  readonly onPair?: () => void;
}

/** @returns a mover for each body, which lasts until the next step. */
export function runPhases(world: World, seconds: number, observer: Observer): Mover[] {
  const { counts } = world;
  const { section, onPair } = observer;
  const movers = findContacts(world, seconds, observer);
  const awake = movers.filter((mover) => mover.awake);
  counts.awake = awake.length;
  counts.contacts = contactRows.count;
  for (let i = 0; i < pairs.count; i++) if (pairs.items[i].found) counts.pairs++;

  section?.("solver");
  solve(world, movers, seconds);

  section?.("sweep");
  stopTunnelling(world, movers, onPair);
  touchSensors();

  section?.("islands");
  updateContacts(world);
  sleepRested(world, awake, seconds);
  awake.forEach(commit);
  return movers;
}

function findContacts(world: World, seconds: number, { section, onPair }: Observer): Mover[] {
  section?.("broad phase");
  const movers = loadMovers(world, seconds);
  const wakeRequests: WakeRequests = new Set();
  recallPairs(world, movers);
  contactRows.count = 0;
  while (true) {
    markPairs(world, movers, onPair);
    section?.("narrow phase");
    touchSolids(wakeRequests);
    if (!wakeIslands(world, wakeRequests)) return movers;

    // A stack that is about to be hit needs its own contacts in this same step.
    section?.("broad phase");
    for (const mover of movers) {
      if (mover.awake === mover.body.asleep) predict(mover, world, seconds);
    }
  }
}
