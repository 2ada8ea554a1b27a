// Builds on "dino/floor": lays set pieces among the runner's obstacles, and changes the region.
import { definePlugin, defineSound, type Game } from "dino";
import coins from "dino/coins";
import floor from "dino/floor";
import { RegionEntered } from "dino/quest";
import runner, { obstacleKind, Spawned } from "dino/runner";
import { isPieceDue, layNextPiece, regionAhead } from "./terrain-course.ts";
import { draw } from "./terrain-draw.ts";
import { MISSIONS } from "./terrain-missions.ts";
import { regionAt, REGIONS } from "./terrain-regions.ts";
import { updateSpringboards } from "./terrain-springboards.ts";
import type { Terrain } from "./terrain-state.ts";

const FIRST_PIECE_SECONDS = 3;
/** Other mods hear of a cactus before it is swapped. */
const LAST = { priority: -100 };
const CUE_SECONDS = 0.35;
const cue = defineSound({
  name: "cue-jump",
  channel: "cues",
  wave: "sine",
  pitch: [1319, 1976],
  volume: 0.9,
});
const KINDS = REGIONS.flatMap(({ obstacles }) => obstacles ? Object.values(obstacles) : []);

export default definePlugin({
  name: "terrain",
  title: "Terrain",
  description: "Pits, ledges and springboards, through changing regions.",
  requires: [runner, floor, coins],
  adds: [...KINDS.map((kind) => obstacleKind(kind)), ...MISSIONS],
  state: (): Terrain => ({
    level: 0,
    enteredTick: 0,
    border: null,
    lastBorder: -1e6,
    nextRegionSeconds: REGIONS[0].seconds,
    nextPieceSeconds: FIRST_PIECE_SECONDS,
    piecesLaid: 0,
    bag: [],
    springboards: [],
    takeoffs: [],
  }),
  init(game, terrain) {
    game.playSong(REGIONS[0].song);
    game.on(Spawned, ({ obstacle }) => {
      const { obstacles } = regionAhead(terrain);
      if (obstacles && obstacle.kind === "cactus-small") obstacle.kind = obstacles.small.name;
      if (obstacles && obstacle.kind === "cactus-tall") obstacle.kind = obstacles.tall.name;
    }, LAST);
  },
  update(game, terrain) {
    updateSpringboards(game, terrain.springboards);
    moveBorders(game, terrain);
    announceTakeoffs(game, terrain);
  },
  postUpdate(game, terrain) {
    if (!isPieceDue(game, terrain)) return;
    layNextPiece(game, terrain);
    // A mod that held the course may have played a song of its own.
    game.playSong(regionAt(terrain.level).song);
  },
  draw,
});

function announceTakeoffs(game: Game, { takeoffs }: Terrain): void {
  const { speed, player } = game.use(runner);
  for (const takeoff of takeoffs) {
    takeoff.x -= speed * game.dt;
    if (takeoff.x > player.x + speed * CUE_SECONDS) continue;
    game.remove(takeoff);
    game.play(cue);
  }
}

function moveBorders(game: Game, terrain: Terrain): void {
  const { speed, player } = game.use(runner);
  terrain.lastBorder -= speed * game.dt;
  if (terrain.border === null) return;
  terrain.border -= speed * game.dt;
  if (terrain.border > player.x) return;

  const { name, seconds, song } = regionAt(++terrain.level);
  terrain.lastBorder = terrain.border;
  terrain.border = null;
  terrain.enteredTick = game.tick;
  terrain.nextRegionSeconds += seconds;
  game.playSong(song);
  game.emit(RegionEntered, { region: name });
}
