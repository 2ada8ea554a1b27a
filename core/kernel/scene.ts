/** Entities: plain objects with an id, kept in lists in their owners' state. */
import type { Box } from "./boxes.ts";
import { isBranch } from "./state.ts";
import type { Caller, Subsystem } from "./subsystem.ts";

/** Anything made by `game.spawn`. */
export interface Spawned {
  /** Never reused in a run. Refer to another entity by its id, and not by keeping the object. */
  readonly id: number;
  /** Set by `game.remove`. The entity leaves its list when the current hook returns. */
  removed?: boolean;
}

/** A spawned thing that has a place and a size. */
export interface Entity extends Spawned, Box {}

export interface Scene extends Subsystem {
  /** The last ids given out. Rules count up and cosmetic plugins down, so neither shifts the other. */
  readonly ids: { rules: number; cosmetic: number };
  spawn<Thing extends Spawned>(caller: Caller, list: Thing[], fields: object): Thing;
  remove(caller: Caller, entity: Spawned): void;
  /** Takes removed entities out of their lists. It is called between hooks, when no loop is open. */
  sweep(): void;
}

export function createScene(states: () => object): Scene {
  const ids = { rules: 0, cosmetic: 0 };
  let doomed: Set<unknown> | undefined;

  // A restore replaces the elements of lists, so nothing could remember which list an entity is
  // in. Removals are rare enough to look through all the state instead.
  function prune(node: unknown, seen: Set<unknown>): void {
    if (!isBranch(node) || seen.has(node)) return;
    seen.add(node);
    if (Array.isArray(node)) {
      let kept = 0;
      for (const item of node) if (!doomed?.has(item)) node[kept++] = item;
      node.length = kept;
    }
    for (const child of Object.values(node)) prune(child, seen);
  }

  return {
    name: "scene",
    ids,
    spawn<Thing extends Spawned>(caller: Caller, list: Thing[], fields: object) {
      const id = caller.cosmetic ? --ids.cosmetic : ++ids.rules;
      // The id goes first for whoever reads the state, and last to win over a copied entity's.
      const entity = Object.assign({ id }, fields, { id }) as Thing;
      // A copy of a removed entity is in play. The test spares other entities a slow delete.
      if (entity.removed) delete entity.removed;
      list.push(entity);
      return entity;
    },
    remove(caller, entity) {
      if (caller.cosmetic && !(entity.id < 0)) {
        throw new Error("A cosmetic plugin can remove only cosmetic entities.");
      }
      entity.removed = true;
      (doomed ??= new Set()).add(entity);
    },
    sweep() {
      if (doomed) prune(states(), new Set());
      doomed = undefined;
    },
  };
}
