/** Animators: one creature playing a machine, as plain data for its owner's state. */
import { clamp } from "dino";
import { blendLayers } from "./blend.ts";
import { crossfade, type Play } from "./crossfade.ts";
import type { Machine, Params } from "./machine.ts";
import { passEvents, phaseAfter, travelOver } from "./playhead.ts";
import { type BonePose, type Overlay, type PoseMemory, solvePose } from "./pose.ts";
import type { Sway } from "./spring.ts";

/** Where a creature stands. */
export interface Stance {
  /** Tells its drawing from any other's. `game.spawn` sets it. Default 0. */
  readonly id: number;
  /** Where it stands. Root motion changes this. */
  x: number;
  /** The height of the ground under it. */
  y: number;
  /** 1 for right, which is the default, or -1 for left. */
  facing: number;
  /** Multiplies its size and its travel. Default 1. */
  scale: number;
}

/** One creature. Set its place and `params`, call {@link animate}, then read the rest. */
export interface Animator<P = Params, Name extends string = string> extends Stance {
  /** What it plays. */
  readonly machine: Machine<P, Name>;
  /** What its machine chooses states by. */
  readonly params: P;
  /** A pose to blend in, or `null`. */
  overlay: Overlay | null;
  /** Each bone in the field, by name. */
  readonly pose: Readonly<Record<Name, BonePose>>;
  /** The name of its main state, or "" if none holds. */
  state: string;
  /** The clip events that the last step passed, in order. */
  readonly events: string[];
  /** Whether its root motion was cut short. While it then waits, whether the way is still shut. */
  blocked: boolean;
  /** @internal Its workings, which may change from one version to the next. */
  readonly memory: Memory;
}

interface Memory extends PoseMemory {
  /** What each layer is playing. */
  readonly plays: Play[][];
  /** The facing and scale that the pose was made with. */
  facing: number;
  scale: number;
}

/** Root motion that gets less than this share of its request is blocked. The rest is rounding. */
const UNHINDERED = 0.999;
/** How far ahead a creature that has stopped at a wall feels for it, in field units. */
const FEELER = 1;

/** Makes a creature, already posed in its first state. */
export function createAnimator<P extends object, Name extends string>(
  machine: Machine<P, Name>,
  start?: Partial<Stance> & { params?: Partial<NoInfer<P>> },
): Animator<P, Name>;
export function createAnimator(
  machine: Machine<object>,
  { id = 0, x = 0, y = 0, facing = 1, scale = 1, params }: Partial<Stance> & { params?: object } =
    {},
): Animator<object> {
  if (!machine?.layers) throw new Error("That is not a machine. Make one with defineMachine.");
  const pose: Record<string, BonePose> = {};
  const sways: Record<string, Sway> = {};
  for (const { name, spring } of machine.skeleton.bones) {
    pose[name] = { x, y, angle: 0, vx: 0, vy: 0, spin: 0, frame: 0 };
    if (spring) sways[name] = { lag: 0, spin: 0, aim: 0, aimSpin: 0 };
  }
  const animator: Animator<object> = {
    ...{ id, x, y, facing, scale, machine, pose },
    params: { ...machine.params, ...params },
    overlay: null,
    state: "",
    events: [],
    blocked: false,
    memory: { plays: machine.layers.map(() => []), sways, turns: {}, facing, scale },
  };
  animate(animator, 0);
  return animator;
}

/**
 * Moves a creature on by `dt` seconds. A `dt` of 0 is a teleport, which leaves it at rest.
 * `move` says how much of a step of root motion along x is allowed, and must change nothing.
 */
export function animate<P>(animator: Animator<P>, dt: number, move?: (dx: number) => number): void {
  const { machine, params, events, memory, facing, scale } = animator;
  const { layers } = machine;
  checkStep(animator, dt);
  for (let i = 0; i < layers.length; i++) crossfade(layers[i], memory.plays[i], params, dt);
  const main = memory.plays[0];
  animator.state = layers[0].states[main[main.length - 1].state]?.name ?? "";
  const share = travel(animator, move);

  events.length = 0;
  for (let i = 0; i < layers.length; i++) {
    const plays = memory.plays[i];
    for (const play of plays) {
      if (play.state < 0) continue;
      const { clip } = layers[i].states[play.state];
      // A walk goes only as far through its cycle as the creature went, so its feet do not slide.
      // A clip that plays once carries on, or a lunge at a wall would never end.
      const cycles = play.cycles * (i === 0 && clip.travel.length && !clip.once ? share : 1);
      // States that are fading out keep quiet, or each footstep in a crossfade would sound twice.
      if (play.weight && play === plays.at(-1)) passEvents(clip, play.phase, cycles, events);
      play.phase = phaseAfter(clip, play.phase, cycles);
    }
  }

  const turnedRound = facing !== memory.facing;
  memory.facing = facing;
  memory.scale = scale;
  if (!animator.overlay) memory.turns = {};
  solvePose(animator, blendLayers(machine, memory.plays), turnedRound ? 0 : dt);
}

/** Moves it as the main states ask, and gives the share of that which was allowed. */
function travel<P>(animator: Animator<P>, move?: (dx: number) => number): number {
  const { machine: { layers, stretch }, memory, facing, scale } = animator;
  let asked = 0;
  for (const { state, phase, cycles, weight } of memory.plays[0]) {
    const clip = layers[0].states[state]?.clip;
    if (clip?.travel.length) asked += weight * travelOver(clip, phase, cycles);
  }
  if (!asked) {
    animator.blocked &&= !!move && move(FEELER * facing) * facing < FEELER * UNHINDERED;
    return 1;
  }
  asked *= stretch * scale * facing;
  const allowed = move ? move(asked) : asked;
  if (!Number.isFinite(allowed)) refuse(`root motion was allowed ${allowed}`, "a distance");
  animator.x += allowed;
  animator.blocked = allowed / asked < UNHINDERED;
  return clamp(allowed / asked, 0, 1);
}

function checkStep<P>({ x, y, facing, scale, overlay }: Animator<P>, dt: number): void {
  if (!(dt >= 0 && dt < Infinity)) refuse(`the step is ${dt}`, "seconds, such as game.dt");
  if (!Number.isFinite(x + y)) refuse(`it is at ${x}, ${y}`, "two numbers");
  if (facing !== 1 && facing !== -1) refuse(`its facing is ${facing}`, "1 or -1");
  if (!(scale > 0 && scale < Infinity)) refuse(`its scale is ${scale}`, "above 0");
  if (overlay && !(overlay.weight >= 0 && overlay.weight <= 1)) {
    refuse(`its overlay's weight is ${overlay.weight}`, "from 0 to 1");
  }
}

function refuse(problem: string, wanted: string): never {
  throw new Error(`Cannot animate: ${problem}, which must be ${wanted}.`);
}
