/** Secondary motion: a bone as a weight on a stick, sprung towards where its clips put it. */
import { clamp, cos, sin } from "dino";
import type { Offset, Swing } from "./skeleton.ts";
import { wholeTurns } from "./turns.ts";

/** What a sprung bone remembers, in the field's terms. */
export interface Sway {
  /** How far it has strayed, in radians, and how fast. */
  lag: number;
  spin: number;
  /** The angle that it was last drawn towards, and how fast that was turning. */
  aim: number;
  aimSpin: number;
}

/** Puts it at rest, pointing at `aim`. */
export function resetSway(sway: Sway, aim: number): void {
  sway.lag = sway.spin = sway.aimSpin = 0;
  sway.aim = aim;
}

/**
 * One step, in which the bone's joint has changed velocity by `jolt`. The step is implicit, so no
 * stiffness or step length can add energy, and a bone never pushes back on its parent.
 */
export function swing(
  sway: Sway,
  { hertz, damping, limit }: Required<Swing>,
  [tipX, tipY]: Offset,
  aim: number,
  [joltX, joltY]: Offset,
  dt: number,
): void {
  const c = cos(aim + sway.lag);
  const s = sin(aim + sway.lag);
  const across = (tipX * c - tipY * s) * joltY - (tipX * s + tipY * c) * joltX;
  const aimSpin = (aim - sway.aim - wholeTurns(aim - sway.aim)) / dt;
  const coasting = sway.spin - (aimSpin - sway.aimSpin) - across / (tipX * tipX + tipY * tipY);

  const omega = 2 * Math.PI * hertz;
  const spin = (coasting - omega * omega * dt * sway.lag) /
    (1 + omega * dt * (2 * damping + omega * dt));
  const lag = clamp(sway.lag + spin * dt, -limit, limit);
  sway.spin = (lag - sway.lag) / dt;
  sway.lag = lag;
  sway.aim = aim;
  sway.aimSpin = aimSpin;
}
