/** A run's setup, and the check that turns it into a plan. */
import type { Size } from "./kernel/boxes.ts";
import { type Action, MAX_ACTIONS } from "./kernel/input.ts";
import { orderPlugins, refuse } from "./kernel/order.ts";
import type { Saves } from "./kernel/save.ts";
import { resolveTuning, type TuningValues } from "./kernel/tuning.ts";
import type { Plugin } from "./plugin.ts";

/** Chosen tuning: plugin name, then key. What is left out has its default. */
export type Tuning = Readonly<Record<string, TuningValues>>;

/** All that a run depends on, apart from its inputs. */
export interface Setup {
  /** Exactly one of these is a game. */
  readonly plugins: readonly Plugin[];
  readonly seed: number;
  readonly tuning?: Tuning;
  /** The revision to play, by plugin name. What is left out plays its latest. */
  readonly revisions?: Readonly<Record<string, number>>;
  /** What was stored for each plugin that declares `save`. What is left out has its default. */
  readonly saves?: Saves;
}

/** What a host needs to know about a run in order to put it on a stage. It is plain data. */
export interface Plan {
  /** The name of the plugin that is the game. */
  readonly game: string;
  readonly field: Size;
  /** In the order of their bits in an input. */
  readonly actions: Readonly<Record<string, Action>>;
  /** How many people play this one run. */
  readonly players: number;
  /** Whether any rule reads the pointer. */
  readonly pointer: boolean;
  /** Each rule plugin's whole tuning, defaults included. */
  readonly tuning: Tuning;
}

/** Throws, naming the plugin and the cause, unless the setup can run. */
export function planRun({ plugins, tuning: chosen, revisions = {} }: Setup): Plan {
  const rules = orderPlugins(plugins).filter((plugin) => !plugin.cosmetic);
  const [game, rival] = rules.filter((plugin) => plugin.field);
  if (!game?.field) throw new Error("Cannot start: none of the plugins is a game, with a field.");
  if (rival) refuse(rival, `it is a game, but this run's game is "${game.name}"`);

  const actions: Record<string, Action> = {};
  const tuning: Record<string, TuningValues> = {};
  for (const plugin of rules) {
    // Two mods that declare the same action share it, and the first one's controls stand.
    for (const [name, action] of Object.entries(plugin.actions ?? {})) actions[name] ??= action;
    if (Object.keys(actions).length > MAX_ACTIONS) {
      refuse(plugin, `a run has at most ${MAX_ACTIONS} actions`);
    }
    if (revisions[plugin.name] > (plugin.revision ?? 1)) {
      refuse(plugin, `it has no revision ${revisions[plugin.name]} yet`);
    }
    tuning[plugin.name] = resolveTuning(plugin, chosen?.[plugin.name]);
  }
  const players = game.players?.(tuning[game.name]) ?? 1;
  const pointer = rules.some((plugin) => plugin.pointer);
  return { game: game.name, field: game.field, actions, players, pointer, tuning };
}
