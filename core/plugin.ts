/** What a plugin is: a subsystem with a manifest and state. */
import type { Pen } from "./frame/pen.ts";
import type { Game } from "./game.ts";
import type { Size } from "./kernel/boxes.ts";
import type { Action } from "./kernel/input.ts";
import type { Ordered } from "./kernel/order.ts";
import type { Entity } from "./kernel/scene.ts";
import type { Addition } from "./kernel/slots.ts";
import type { Subsystem } from "./kernel/subsystem.ts";
import type { Knobs, TuningOf, TuningValues } from "./kernel/tuning.ts";

/** A named way to play: some tuning, laid over the defaults. */
export interface Preset {
  /** What menus call it. Default: its name. */
  readonly title?: string;
  /** One line that says who or what it is for. */
  readonly help?: string;
  /** The values that differ from the defaults. */
  readonly tuning: TuningValues;
}

/** How a finished run went, beyond its score. */
export interface Outcome {
  /** Shown in place of "Game over", such as "You win". */
  readonly headline?: string;
  /** Shown with the score, such as "Longest rally 12". */
  readonly detail?: string;
  /** Ranks results that have the same score. Higher is better. */
  readonly tiebreak?: number;
}

/** What a plugin says about itself, which needs no types inferred. */
interface Manifest extends Ordered {
  /** What menus call it. Default: its name. */
  readonly title?: string;
  /** One sentence that says what it does. */
  readonly description?: string;
  /** Who made it, as they wish to be credited. */
  readonly author?: string;
  /** The author's own label for this edition, such as `1.2`. */
  readonly version?: string;
  /** Raised when old inputs would play differently. `game.revision` picks the path. Default 1. */
  readonly revision?: number;
  /** Values for other plugins' slots: obstacle kinds, scenery, skins. */
  readonly adds?: readonly Addition[];
  /** Makes this plugin a game, of this size. A run has one game, whose state has a `score`. */
  readonly field?: Size;
  /** Says that it reads `game.input.pointer`. Without this, fingers' positions are not recorded. */
  readonly pointer?: boolean;
  /** Says that two people can race this game in split screen, each in a run of the same seed. */
  readonly raceable?: boolean;
  /** Says that this game draws its own title screen, so the arcade starts it with no start card. */
  readonly titleScreen?: boolean;
  /** How many people play one run of this game: 1, or 2 with one at each end. Default 1. */
  players?(tuning: TuningValues): number;
}

/** The hooks, typed for one plugin's state and the actions that it can see. */
interface Hooks<State, Name extends string> extends Subsystem<Game<Name>, State> {
  /** Draws the state. It runs any number of times for a tick, and must change nothing. */
  draw?(game: Game<Name>, state: State, pen: Pen): void;
  /**
   * What a player should know about this tuning before playing, such as that it cannot be won. It
   * is asked after `init`, in a throwaway run, and never stops the real one.
   */
  warning?(game: Game<Name>, state: State): string | undefined;
  /**
   * Asked before each tick. While it says `true`, as in a shop, this plugin has the run to itself:
   * no other rules are updated, so they stand still and read no input.
   */
  modal?(state: State): boolean;
  /** A line for the game-over card, such as "12 coins". */
  resultLine?(state: State): string | undefined;
  /** For a game: how a finished run went. */
  outcome?(state: State): Outcome;
  /**
   * For a game: a count that the bot tries to keep from rising, such as misses. Without it the bot
   * avoids any end; with it, an end that is no setback is a win.
   */
  setbacks?(state: State): number;
}

/** A plugin, as {@link definePlugin} returns it. */
export interface Plugin<State = object, Name extends string = string>
  extends Manifest, Hooks<State, Name> {
  /** The plugins that must be in the run, and run earlier. */
  readonly requires?: readonly Plugin[];
  /** What players can do, by name, with default controls. */
  readonly actions?: Readonly<Record<string, Action>>;
  /** The declarations of its tuning keys. Their values are in its state. */
  readonly tuning?: Knobs;
  /** Named bundles of tuning. The first is the default. */
  readonly presets?: Readonly<Record<string, Preset>>;
  /** Makes its state afresh. For the live state, call `game.use`. */
  state?(): object;
  /** Gives the defaults of `state.save`, which outlives the run. */
  save?(): object;
}

/** What an author writes. Only `name` is required. */
interface Definition<State, Declared extends Knobs, Own extends string, Needs extends Plugin>
  extends Manifest, Hooks<NoInfer<Live<State, Declared>>, NoInfer<Visible<Own, Needs>>> {
  /** These must be in the run, and run earlier. Require each plugin whose state you `use`. */
  readonly requires?: readonly Needs[];
  /** What players can do, by name, with default controls. */
  readonly actions?: Readonly<Record<Own, Action>>;
  /** Numbers and choices that people may change. Their values are in `state.tuning`. */
  readonly tuning?: Declared;
  /** Named bundles of tuning. The first is the default, and should be empty. */
  readonly presets?: Readonly<Record<string, Preset>>;
  /** Makes the state afresh for each run. Keep all that changes here, as plain data. */
  state?(): State;
}

/** What the author of a plugin with saved data writes. */
interface SavingDefinition<
  State,
  Save,
  Declared extends Knobs,
  Own extends string,
  Needs extends Plugin,
> extends Omit<Definition<NoInfer<Saving<State, Save>>, Declared, Own, Needs>, "state"> {
  /** Makes the state afresh for each run. Keep all that changes here, as plain data. */
  state?(): State;
  /** Gives the defaults of `state.save`: plain data that outlives the run, up to 64 KB. */
  save(): Save;
}

type Saving<State, Save> = State & {
  /** What outlives the run. It starts as the last run left it. */
  save: Save;
};

/** The state that hooks get. A list that starts as a bare `[]` holds entities with number fields. */
type Live<State, Declared extends Knobs> =
  & { [Key in keyof State]: State[Key] extends never[] ? Loose[] : State[Key] }
  & {
    /** The value of each tuning key in this run. */
    tuning: TuningOf<Declared>;
  };

type Loose = Entity & Record<string, number>;

/** The names of a plugin's own actions and its requirements'. With none to go by, any name. */
type Visible<Own extends string, Needs> = OrAny<Own | ActionsOf<Needs>>;
type OrAny<Name extends string> = [Name] extends [never] ? string : Name;
type ActionsOf<Needs> = Needs extends Plugin<infer _, infer Name>
  ? (string extends Name ? never : Name)
  : never;

/** With `save`, a plugin has saved data, and the type of `state.save` is inferred too. */
export function definePlugin<
  State extends object,
  Save extends object,
  const Declared extends Knobs = Record<never, never>,
  Own extends string = never,
  Needs extends Plugin = never,
>(
  definition: SavingDefinition<State, Save, Declared, Own, Needs>,
): Plugin<Live<Saving<State, Save>, Declared>, Visible<Own, Needs>>;
/**
 * Declares a plugin. The types of its state, tuning and actions are inferred.
 *
 * ```ts
 * export default definePlugin({
 *   name: "stopwatch",
 *   draw(game, _state, pen) {
 *     pen.text(Math.floor(game.tick * game.dt), 20, 20);
 *   },
 * });
 * ```
 */
export function definePlugin<
  State extends object,
  const Declared extends Knobs = Record<never, never>,
  Own extends string = never,
  Needs extends Plugin = never,
>(
  definition: Definition<State, Declared, Own, Needs>,
): Plugin<Live<State, Declared>, Visible<Own, Needs>>;
export function definePlugin(definition: Plugin): Plugin {
  return definition;
}
