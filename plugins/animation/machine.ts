/** State machines: which clip plays when, in layers, bound to a skeleton by the names of bones. */
import type { Clip } from "./clip.ts";
import type { Skeleton } from "./skeleton.ts";
import { CHANNELS, STEP, X, Y } from "./track.ts";

/** What a game tells a machine, such as `speed` and `grounded`. */
export type Params = Record<string, number | boolean | string>;

/** One state of a machine. The first in its layer whose conditions hold is the one that plays. */
export interface StateSource<P = Params> {
  /** What it plays. */
  readonly clip: Clip;
  /** Whether it should play now. Default: always. */
  when?(params: P): boolean;
  /** The only states that it can follow. */
  readonly from?: readonly string[];
  /** Seconds that it takes to fade in. Default 0.15. */
  readonly fade?: number;
  /** How fast it plays: 1 is as written, and below 0 is backwards. */
  rate?(params: P): number;
  /** For a `once` clip: it plays just to its end, unless an earlier state cuts in. */
  readonly finish?: boolean;
  /** It starts as far through its clip as the last state was, so that legs keep in step. */
  readonly sync?: boolean;
}

/** States that play over the main ones. It moves only what their clips have keys for. */
export interface LayerSource<P = Params, Name extends string = string> {
  /** While none of them holds, the layer fades out. */
  readonly states: Readonly<Record<string, StateSource<P>>>;
  /** It moves only these bones and those that they carry. Default: all. */
  readonly mask?: readonly Name[];
  /** How much it shows, from 0 to 1. Default 1. */
  weight?(params: P): number;
  /** Whether it adds to what is under it, in place of replacing it. */
  readonly additive?: boolean;
}

/** What {@link defineMachine} takes. */
export interface MachineSource<P = Params, Name extends string = string> {
  /** The bones that it moves. */
  readonly skeleton: Skeleton<Name>;
  /** Each parameter, with its first value. */
  readonly params?: P;
  /** The main states by name, most urgent first. */
  readonly states: Readonly<Record<string, StateSource<NoInfer<P>>>>;
  /** More layers by name, from the bottom up. */
  readonly layers?: Readonly<Record<string, LayerSource<NoInfer<P>, NoInfer<Name>>>>;
}

/** A frozen state machine, which any number of animators can share. */
export interface Machine<P = Params, Name extends string = string> {
  /** The bones that it moves. */
  readonly skeleton: Skeleton<Name>;
  /** Each parameter, with its first value. */
  readonly params?: P;
  /** @internal The main states are the first layer. */
  readonly layers: readonly Layer<P>[];
  /** @internal What its clips' shifts and travel are multiplied by. */
  readonly stretch: number;
}

export interface Layer<P> extends Omit<LayerSource<P>, "states"> {
  readonly name: string;
  readonly states: readonly State<P>[];
}

export interface State<P> extends StateSource<P> {
  readonly name: string;
  readonly fade: number;
  /** `slot` is a place in the flat list of channels, and `unit` is the worth of a packed step. */
  readonly tracks: readonly { slot: number; unit: number; keys: string }[];
}

const FADE_SECONDS = 0.15;

/** Makes a state machine, and checks that the skeleton has each bone that its clips move. */
export function defineMachine<P extends object, Name extends string>(
  source: MachineSource<P, Name>,
): Machine<P, Name> {
  const { skeleton, params, states, layers } = source;
  const sources = [["main", { states }] as const, ...Object.entries(layers ?? {})];
  const unbound = sources.map(([name, layer]) => ({ ...layer, name, states: listStates(layer) }));
  return bind({ skeleton, params, layers: unbound, stretch: 1 }, "Check its spelling");
}

function listStates<P>({ states }: LayerSource<P>): State<P>[] {
  return Object.entries(states).map(([name, state]) => {
    const refuse = (problem: string) => {
      throw new Error(`Cannot make the state "${name}": ${problem}.`);
    };
    const { clip, from, finish, fade = FADE_SECONDS } = state;
    if (!clip?.tracks) refuse("it needs a clip, from defineClip");
    if (!(fade >= 0 && fade < Infinity)) refuse(`its fade is ${fade} s, and must be 0 or more`);
    if (finish && !clip.once) refuse("a loop cannot finish. Give its clip once: true");
    for (const field of ["when", "rate"] as const) {
      if (typeof (state[field] ?? refuse) === "function") continue;
      refuse(`its ${field} must be a function, as in ${field}: (params) => ${state[field]}`);
    }
    for (const other of from ?? []) {
      if (Object.hasOwn(states, other)) continue;
      refuse(`it follows "${other}", which is not one of: ${Object.keys(states).join(", ")}`);
    }
    return { ...state, name, fade, tracks: [] };
  });
}

/** Works out each state's tracks for the machine's skeleton, so that playing looks up no names. */
export function bind<P, Name extends string>(
  machine: Machine<P, Name>,
  remedy: string,
): Machine<P, Name> {
  const { skeleton: { bones }, stretch } = machine;
  const names: string[] = bones.map(({ name }) => name);

  function find(bone: string, user: string): number {
    if (names.includes(bone)) return names.indexOf(bone);
    throw new Error(
      `The ${user} moves the bone "${bone}", but the skeleton has only: ${names.join(", ")}. ` +
        `${remedy}.`,
    );
  }

  function bindLayer(layer: Layer<P>): Layer<P> {
    const roots = layer.mask?.map((bone) => find(bone, `layer "${layer.name}"`));
    const inMask = (index: number): boolean =>
      !roots || index >= 0 && (roots.includes(index) || inMask(bones[index].parent));
    const states = layer.states.map((state) => ({
      ...state,
      tracks: state.clip.tracks.flatMap(({ bone, channel, keys }) => {
        const index = find(bone, `state "${state.name}"`);
        const unit = STEP[channel] * (channel === X || channel === Y ? stretch : 1);
        return inMask(index) ? [{ slot: index * CHANNELS.length + channel, unit, keys }] : [];
      }),
    }));
    return { ...layer, states };
  }

  return Object.freeze({ ...machine, layers: machine.layers.map(bindLayer) });
}
