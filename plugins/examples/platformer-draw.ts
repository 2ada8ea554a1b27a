// Draws the platformer: the desert behind, the level, the water in front, and the words on top.
import { type Box, type Entity, type Game, lerp, type Pen, sin, type TileMap } from "dino";
import { type Camera, lookThrough } from "dino/camera";
import { easeBack } from "dino/easing";
import { findTiles } from "dino/tiles";
import { progress, type Timer } from "dino/timers";
import * as art from "./platformer-art.ts";
import { LEVELS } from "./platformer-levels.ts";

export type Phase = "title" | "playing" | "hurt" | "won";

export interface Hero extends Box {
  vx: number;
  vy: number;
  /** 1 for right, and -1 for left. */
  facing: number;
  /** Runs while it stands, and for a moment after. */
  canJump: Timer;
  /** Runs for a moment after a press. */
  wantsJump: Timer;
}

/** The part of the game's state that shows. */
interface Scene {
  phase: Phase;
  wait: Timer;
  level: number;
  map: TileMap;
  camera: Camera;
  hero: Hero;
  beetles: (Entity & { vx: number })[];
  score: number;
  hearts: number;
  gems: number;
  save: { cleared: number; mostGems: number[] };
}

/** One for each level: day, dusk and night. The hills are tinted with the sky's top band. */
const SKIES = [
  { bands: ["sky", "haze", "horizon"], lake: "#86c5c0", sunHeight: 105, tint: 0, stars: 0 },
  { bands: ["#c9709a", "#ee8f8a", "haze"], lake: "#9d8fbd", sunHeight: 60, tint: 0.4, stars: 0 },
  { bands: ["night", "#45336e", "#664a8c"], lake: "#3f5688", sunHeight: 120, tint: 0.7, stars: 60 },
];
const GEMS_IN_LEVEL = LEVELS.map((map) => findTiles(map, "*").length);
/** How far the water comes up the map, in field units. */
const WATER_DEPTH = 30;

export function draw(game: Game, scene: Scene, pen: Pen): void {
  const { map, beetles, camera, phase } = scene;
  lookThrough(camera, pen);
  drawDesert(pen, scene, game.tick);
  pen.layer("ground").key().map(map, 0, 0, game.tick / 20);
  for (const beetle of beetles) {
    pen.layer("actors").flip(beetle.vx > 0).entity(beetle, art.beetle, game.tick / 10);
  }
  if (phase !== "hurt") drawHero(pen, scene, game.tick);
  drawWater(pen, map.h - WATER_DEPTH, game.tick);
  pen.layer("hud").key();
  if (phase === "title") drawTitle(pen, scene, game.tick);
  else drawCounters(pen, scene);
}

/** The further off a thing is, the more it moves along with the camera. */
function drawDesert(pen: Pen, { level, map, camera }: Scene, tick: number): void {
  const { bands, lake, sunHeight, tint, stars } = SKIES[level % SKIES.length];
  const { x, y, w, h } = pen.view;
  const horizon = lerp(map.h - 90, camera.y + 175, 0.7);
  const band = (top: number, colour: string) => pen.rect(x, top, w, h * 2, colour);

  pen.layer("sky").key("sky");
  band(y, bands[0]);
  band(horizon - 170, bands[1]);
  band(horizon - 90, bands[2]);
  for (let star = 0; star < stars; star++) {
    const size = 2 + 0.8 * sin(star + tick / 30);
    const starX = camera.x + 150 + 330 * sin(star * star);
    pen.rect(starX, horizon - 70 - star * 6, size, size, "sun");
  }
  pen.circle(camera.x + 245, horizon - sunHeight, stars ? 16 : 28, "sun");
  pen.opacity(stars ? 0.2 : 0.8);
  for (let cloud = 0; cloud < 5; cloud++) {
    const across = (cloud * 370 + tick / 12 + camera.x / 10 + 900) % 900;
    pen.key(`cloud ${cloud} ${across > 450}`);
    pen.sprite(art.cloud, camera.x + 550 - across, horizon - 130 - cloud * 43);
  }

  pen.layer("scenery").opacity(1).key("hills").tint(bands[0], tint);
  pen.tile(art.mesas, camera.x * 0.8, horizon + 21 - art.mesas.h);
  pen.tile(art.dunes, camera.x * 0.6, horizon + 21 - art.dunes.h);
  pen.tint();
  band(horizon + 20, lake);
}

function drawHero(pen: Pen, { hero, phase, wait }: Scene, tick: number): void {
  let look = tick % 200 > 190 ? art.blinking : art.standing;
  if (phase === "playing" && Math.abs(hero.vx) > 20) look = art.running;
  if (phase === "playing" && hero.vy !== 0) look = art.leaping;
  pen.layer("player").key("hero").flip(hero.facing < 0);
  pen.sprite(look, hero.x + (hero.w - look.w) / 2, hero.y + hero.h - look.h, tick / 6);
  pen.flip(false);
  if (phase === "won") pen.sprite(art.egg, hero.x - 2, hero.y - 32 * easeBack(progress(wait) * 4));
}

function drawWater(pen: Pen, top: number, tick: number): void {
  const { x, w, h } = pen.view;
  pen.layer("player").key("water").tile(art.waves, tick / 4, top + sin(tick / 25));
  pen.rect(x, top + 6, w, h, art.WATER);
  for (const depth of [50, 110, 190]) pen.opacity(0.14).rect(x, top + depth, w, h, "night");
  pen.opacity(0.2);
  for (let ripple = Math.floor(x / 40) - 1; ripple * 40 < x + w; ripple++) {
    const sway = 6 * sin(tick / 40 + ripple);
    pen.key().rect(ripple * 40 + sway, top + 110 + 92 * sin(ripple * ripple), 18, 2, "paper");
  }
  pen.opacity(1);
}

/** An egg for each level, with the most gems found there. Left and right pick one. */
function drawTitle(pen: Pen, { level, save }: Scene, tick: number): void {
  const middle = pen.screen.w / 2;
  // On a narrow screen it keeps below the arcade's own buttons.
  const top = Math.max(pen.screen.w < 640 ? 68 : 14, pen.screen.h / 2 - 270);
  pen.text("EGG RESCUE", middle, top, {
    size: 35,
    align: "centre",
    colour: "accent",
    outline: true,
    translate: true,
  });
  LEVELS.forEach((_, index) => {
    const [x, y] = [middle + 84 * (index - (LEVELS.length - 1) / 2), top + 54];
    const isLocked = index > save.cleared;
    const bob = index === level && !pen.reducedMotion ? 2 * sin(tick / 10) : 0;
    pen.rect(x - 38, y, 76, 64, "ink");
    pen.rect(x - 35, y + 3, 70, 58, index === level ? "accent" : isLocked ? "soil" : "paper");
    const centred = { align: "centre", colour: "ink" } as const;
    if (index < save.cleared) pen.sprite(art.egg, x - art.egg.w / 2, y + 10 + bob);
    else pen.text(index + 1, x, y + 11 + bob, { ...centred, size: 21 });
    pen.text(`${save.mostGems[index] ?? 0}/${GEMS_IN_LEVEL[index]}`, x, y + 41, centred);
  });
  pen.rect(middle - 122, top + 124, 244, 28, "ink");
  pen.text("JUMP TO START", middle, top + 131, {
    align: "centre",
    colour: "paper",
    translate: true,
  });
}

function drawCounters(pen: Pen, { hearts, gems, level, score }: Scene): void {
  for (let heart = 0; heart < 3; heart++) {
    pen.opacity(heart < hearts ? 1 : 0.25).sprite(art.heart, 14 + heart * 25, 18);
  }
  pen.opacity(1).sprite(art.gem, 13, 47);
  pen.text(`${gems}/${GEMS_IN_LEVEL[level]}`, 42, 50);
  pen.text(score, pen.screen.w / 2, 22, { size: 21, align: "centre" });
}
