/**
 * What a layer is playing: a stack of states, each fading in over all that is under it. A fade is
 * never cut short, only covered, so neither the pose nor its speed jumps when one is interrupted.
 */
import { clamp } from "dino";
import type { Layer, State } from "./machine.ts";

/** One state, playing. */
export interface Play {
  /** Its index in the layer's states, or -1 for none, which shows what is under the layer. */
  readonly state: number;
  /** How far through its clip it is, from 0 to 1. */
  phase: number;
  /** How far it has faded in, from 0 to 1. */
  faded: number;
  /** How much of the pose is its own. */
  weight: number;
  /** How much of its clip this step takes it through. */
  cycles: number;
  /** The phase at which a `once` clip that was fully showing began to fade out, or else -1. */
  leftAt: number;
}

/** More than this in one step is a mistake, which would flood the run with events. */
const MAX_CYCLES = 100;

/** Starts the state that the parameters call for, and moves the fades on by `dt` seconds. */
export function crossfade<P>(layer: Layer<P>, plays: Play[], params: P, dt: number): void {
  const { states } = layer;
  const top = plays.at(-1);
  const state = choose(states, top, params);
  if (state !== top?.state || hasFinished(states[state], top, params)) {
    if (top?.weight === 1 && states[top.state]?.clip.once) top.leftAt = top.phase;
    const phase = state < 0 ? 0 : startOf(states, state, plays, params);
    plays.push({ state, phase, faded: top ? 0 : 1, weight: 0, cycles: 0, leftAt: -1 });
  }

  let uncovered = clamp(layer.weight?.(params) ?? 1, 0, 1);
  if (Number.isNaN(uncovered)) throw new Error(`The weight of the layer "${layer.name}" is NaN.`);
  for (let i = plays.length - 1; i >= 0; i--) {
    const play = plays[i];
    const playing: State<P> | undefined = states[play.state];
    if (play.faded < 1) {
      // A layer fades out as fast as its last state faded in.
      const { fade } = playing ?? states[plays[i - 1].state];
      play.faded = fade ? Math.min(1, play.faded + dt / fade) : 1;
    }
    play.weight = uncovered * play.faded * play.faded * (3 - 2 * play.faded);
    uncovered -= play.weight;
    if (playing) play.cycles = cyclesOf(playing, params, dt);
    if (play.faded < 1) continue;
    if (i) plays.splice(0, i);
    return;
  }
}

function choose<P>(states: readonly State<P>[], top: Play | undefined, params: P): number {
  const current = top && states[top.state];
  for (let index = 0; index < states.length; index++) {
    const state = states[index];
    const staying = state === current && !hasFinished(state, top, params);
    if (staying && state.finish) return index;
    const reachable = staying || !state.from || current && state.from.includes(current.name);
    if (reachable && (!state.when || state.when(params))) return index;
  }
  return -1;
}

function hasFinished<P>(state: State<P> | undefined, play: Play | undefined, params: P): boolean {
  return !!state?.finish && play?.phase === endOf(state, params);
}

function endOf<P>({ rate }: State<P>, params: P): number {
  return rate && rate(params) < 0 ? 0 : 1;
}

function startOf<P>(states: readonly State<P>[], index: number, plays: Play[], params: P): number {
  const state = states[index];
  if (state.sync && plays.length) return plays[plays.length - 1].phase;
  if (state.clip.once) return 1 - endOf(state, params);
  // A loop that is still fading out carries on from where it is, so it never fights itself.
  return plays.find((play) => play.state === index)?.phase ?? 0;
}

function cyclesOf<P>({ name, clip, rate }: State<P>, params: P, dt: number): number {
  const speed = rate ? rate(params) : 1;
  const cycles = speed * dt / clip.seconds;
  if (Math.abs(cycles) <= MAX_CYCLES) return cycles;
  throw new Error(
    `The rate of the state "${name}" is ${speed}. ` +
      `It must be a number that plays the clip at most ${MAX_CYCLES} times in a step.`,
  );
}
