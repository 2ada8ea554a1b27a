/** Lays set pieces along the course. It never looks at the dino, so play cannot change them. */
import { type Game, lerp } from "dino";
import coins from "dino/coins";
import floor from "dino/floor";
import runner, { type Runner, SPAWN_X, Spawned } from "dino/runner";
import { BOUNCE_JUMPS, LEAP, type Piece, PIECES } from "./terrain-pieces.ts";
import { regionAt } from "./terrain-regions.ts";
import type { Terrain } from "./terrain-state.ts";

/** The runner's own obstacles have about this long between two pieces, and less in each region. */
const REST_SECONDS = { first: 3, less: 0.25, least: 1 };
const COIN = { w: 16, h: 16 };
const COINS_IN_ARC = 5;
/** A coin's top is this far above the dino's feet. */
const COIN_LIFT = 30;

/** The length and the peak of a held jump, in field units. */
function measureJump({ speed, tuning: { jumpVelocity, gravity } }: Runner) {
  const seconds = 2 * jumpVelocity / gravity;
  return { length: speed * seconds, peak: jumpVelocity * seconds / 4 };
}

/** A piece takes the runner's next turn to spawn, so whatever holds the obstacles holds it too. */
export function isPieceDue(game: Game, terrain: Terrain): boolean {
  const run = game.use(runner);
  if (game.tick * game.dt < terrain.nextPieceSeconds && !isBorderDue(game, terrain)) return false;
  const { length } = measureJump(run);
  return length > 0 && length < Infinity && run.course.untilNext <= 2 * run.speed * game.dt;
}

function isBorderDue(game: Game, { border, nextRegionSeconds }: Terrain): boolean {
  return border === null && game.tick * game.dt >= nextRegionSeconds;
}

export function layNextPiece(game: Game, terrain: Terrain): void {
  const run = game.use(runner);
  const now = game.tick * game.dt;
  const start = SPAWN_X + run.course.untilNext;
  const jump = measureJump(run);

  const isBorder = isBorderDue(game, terrain);
  if (isBorder) terrain.border = start + jump.length * BOUNCE_JUMPS / 2;
  const piece = isBorder || !terrain.piecesLaid ? LEAP : takeFromBag(game, terrain);
  terrain.piecesLaid++;
  lay(game, terrain, piece, start);

  const { spawnMinGap, spawnMaxGap } = run.tuning;
  const gap = Math.max(spawnMinGap, lerp(spawnMinGap, spawnMaxGap, 0.3));
  run.course.untilNext += piece.length * jump.length + gap * run.speed;
  const rest = Math.max(REST_SECONDS.least, REST_SECONDS.first - terrain.level * REST_SECONDS.less);
  terrain.nextPieceSeconds = now + run.course.untilNext / run.speed + rest * (0.5 + game.random());
}

/** Each piece comes once before any comes again. */
function takeFromBag(game: Game, { bag, level }: Terrain): Piece {
  if (!bag.length) bag.push(...[...PIECES.keys()].filter((i) => PIECES[i].level <= level));
  return PIECES[bag.splice(Math.floor(game.random() * bag.length), 1)[0]];
}

function lay(game: Game, terrain: Terrain, { parts }: Piece, start: number): void {
  const run = game.use(runner);
  const { pits, ledges } = game.use(floor);
  const jump = measureJump(run);
  const addCoin = (x: number, feet: number) =>
    game.spawn(game.use(coins).coins, { x, y: feet - COIN_LIFT, ...COIN });

  for (const part of parts) {
    const x = start + part.x * jump.length;
    if (part.is === "pit") game.spawn(pits, { x, w: part.w * jump.length });
    else if (part.is === "takeoff") game.spawn(terrain.takeoffs, { x });
    else if (part.is === "ledge") {
      const [y, w] = [run.groundY - part.height * jump.peak, part.w * jump.length];
      game.spawn(ledges, { x, y, w });
      for (let i = 1; i <= part.coins; i++) addCoin(x + w * i / (part.coins + 1), y);
    } else if (part.is === "springboard") {
      const reach = BOUNCE_JUMPS * jump.length;
      game.spawn(terrain.springboards, { x, reach, bouncedTick: 0 });
      for (let i = 1; i <= COINS_IN_ARC; i++) {
        const along = i / (COINS_IN_ARC + 1);
        const height = 4 * along * (1 - along) * jump.peak * BOUNCE_JUMPS * BOUNCE_JUMPS;
        addCoin(x + along * reach - COIN.w, run.groundY - height);
      }
    } else {
      const kind = regionAhead(terrain).obstacles?.[part.is];
      const { name, w, h, altitude = 0 } = kind ?? { name: "cactus-small", w: 24, h: 40 };
      const y = run.groundY - altitude - h;
      const obstacle = game.spawn(run.obstacles, { kind: name, x, y, w, h });
      game.emit(Spawned, { obstacle, speed: run.speed });
    }
  }
}

/** Where new things appear. That is past the border, once there is one. */
export function regionAhead({ level, border }: Terrain) {
  return regionAt(border === null ? level : level + 1);
}
