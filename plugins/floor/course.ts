/** Moves the ledges and the pits, and keeps obstacles away from the pits. It never looks at the dino. */
import { defineParticles, type Game } from "dino";
import { obstacleKind, type Runner, SPAWN_X } from "dino/runner";
import type { Floor } from "./state.ts";
import { isOpen, openPitAt } from "./support.ts";

/** Not even a very wide screen sees further back than this x. */
const FAR_BEHIND = -1000;

const rubble = defineParticles({ colours: ["soil", "ground", "deep"], size: 6, gravity: 900 });

export function scrollFloor(game: Game, { ledges, pits }: Floor, { speed }: Runner): void {
  for (const ledge of ledges) scroll("ledge", ledge, { x: ledge.x, y: ledge.y, w: ledge.w });
  for (const pit of pits) scroll("pit", pit, { x: pit.x, w: pit.w });

  function scroll(kind: string, piece: Floor["pits"][0], numbers: Record<string, number>): void {
    for (const [key, value] of Object.entries(numbers)) {
      if (!Number.isFinite(value)) {
        throw new Error(`A ${kind}'s ${key} is ${value}, and must be a number.`);
      }
    }
    piece.x -= speed * game.dt;
    if (piece.x + piece.w < FAR_BEHIND) game.remove(piece);
  }
}

/** The next obstacle waits until it has the tuning's shortest gap to each pit. */
export function delayObstacles(game: Game, { pits }: Floor, runner: Runner): void {
  if (!pits.length) return;
  const { course, speed, tuning } = runner;
  const gap = tuning.spawnMinGap * speed;
  const widest = Math.max(0, ...game.added(obstacleKind).map(({ w, group = 1 }) => w * group));
  for (const { x, w } of pits.filter(isOpen).sort((a, b) => a.x - b.x)) {
    if (SPAWN_X + course.untilNext + widest + gap <= x) return;
    course.untilNext = Math.max(course.untilNext, x + w + gap - SPAWN_X);
  }
}

/** One that rolls into a pit, or has a pit dug under it, crumbles. Flyers go on. */
export function removeUnsupported(game: Game, { pits }: Floor, runner: Runner): void {
  for (const obstacle of runner.obstacles) {
    const { x, y, w, h } = obstacle;
    if (y + h < runner.groundY || !openPitAt(pits, x, x + w)) continue;
    game.remove(obstacle);
    if (x < game.field.w) game.burst(rubble, x + w / 2, y + h / 2);
  }
}
