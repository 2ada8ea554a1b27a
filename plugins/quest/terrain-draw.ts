/** Paints the regions over the desert. Each has its own light, whatever the time of day. */
import { clamp, defineSprite, type Game, type Pen, sin } from "dino";
import floor from "dino/floor";
import runner from "dino/runner";
import { regionAt } from "./terrain-regions.ts";
import type { Scenery } from "./terrain-scenery.ts";
import { drawSpringboard } from "./terrain-springboards.ts";
import type { Terrain } from "./terrain-state.ts";

const FADE_TICKS = 50;
const BANNER = { ticks: 150, fadeTicks: 15, w: 280, h: 49 };
/** The sky deepens by a step at each of these heights. */
const SKY_STEPS = [0, 100, 190, 290, 420, 600, 820];
/** From the furthest layer to the nearest. The mist keeps them pale behind the obstacles. */
const LAYERS = [{ speed: 1 / 8, mist: 0.55 }, { speed: 1 / 4, mist: 0.36 }, {
  speed: 1 / 2,
  mist: 0.12,
}];
const SPECKS = 28;

const dither = defineSprite({
  palette: { o: "ice" },
  pixels: "o.oo\noooo\n.o.o\no.o.\n....\no...",
});

export function draw(game: Game, terrain: Terrain, pen: Pen): void {
  const { level, border, lastBorder, enteredTick, springboards } = terrain;
  const [behind, here, ahead] = [Math.max(0, level - 1), level, level + 1].map(regionAt);
  const age = game.tick - enteredTick;
  const fade = Math.min(1, age / FADE_TICKS);
  if (behind.scenery && fade < 1) {
    drawBackdrop(game, behind.scenery, here.scenery ? 1 : 1 - fade, pen);
  }
  if (here.scenery) drawBackdrop(game, here.scenery, fade, pen);

  // Each border is in the middle of a pit, which hides the seam.
  drawGround(game, behind.scenery, -Infinity, lastBorder, pen);
  drawGround(game, here.scenery, lastBorder, border ?? Infinity, pen);
  drawGround(game, ahead.scenery, border ?? Infinity, Infinity, pen);

  pen.layer("actors");
  for (const springboard of springboards) drawSpringboard(game, springboard, pen);
  if (level && age < BANNER.ticks && !game.over) drawBanner(here.title, age, pen);
}

function drawBackdrop(game: Game, scenery: Scenery, opacity: number, pen: Pen): void {
  const { groundY, scroll } = game.use(runner);
  const { x, y, w, h } = pen.view;
  const fillAbove = (bottom: number, colour: string) =>
    pen.rect(x - w, bottom - h, 3 * w, h, colour);
  pen.layer("ground").key().opacity(opacity);
  fillAbove(groundY, "mist");
  pen.opacity(opacity * 0.22);
  for (const height of SKY_STEPS) {
    fillAbove(groundY - height, "ice");
    if (height) pen.tile(dither, 0, groundY - height);
  }

  pen.opacity(opacity);
  scenery.layers.forEach((layer, i) => {
    const moved = pen.reducedMotion ? 0 : scroll * LAYERS[i].speed;
    pen.key(`layer ${i}`).tint("mist", LAYERS[i].mist).tile(layer, -moved, groundY - layer.h);
  });
  pen.tint().key();
  if (pen.reducedMotion || pen.coarse) return;

  const seconds = game.tick * game.dt;
  const wrap = (share: number) => share - Math.floor(share);
  for (let i = 0; i < SPECKS; i++) {
    // Steps of an irrational size scatter the specks evenly.
    const across = wrap(i * 0.618 - seconds * (2 + i % 3) / 20 + sin(seconds * 2 + i) / 99);
    const down = wrap(i * i * 0.414 + seconds / 8);
    pen.rect(x + w * across, y + (groundY - y) * down, 3 + i % 2, 3 + i % 2, scenery.specks);
  }
}

function drawGround(game: Game, scenery: Scenery | undefined, from: number, to: number, pen: Pen) {
  const { groundY, scroll } = game.use(runner);
  const { x, w, h } = pen.view;
  const [left, right] = [Math.max(from, x - w), Math.min(to, x + 2 * w)];
  if (!scenery || left >= right) return;

  // The ground is in front of the desert's plants and its night, so it must leave out the pits.
  const { pits, ledges } = game.use(floor);
  const drawTurf = (start: number, end: number, key: number | string) => {
    pen.key(key).clip({ x: start, y: groundY, w: Math.max(0, end - start), h });
    pen.opacity(0.85).rect(left, groundY, right - left, h, scenery.soil);
    // Some skins' soil is as dark as their pits.
    pen.opacity(0.15).rect(left, groundY, right - left, h, "paper");
    pen.opacity(1).tile(scenery.turf, -scroll, groundY);
  };
  pen.layer("actors");
  let edge = left;
  for (const pit of [...pits].sort((a, b) => a.x - b.x)) {
    drawTurf(edge, Math.min(right, pit.x), `turf ${pit.id}`);
    edge = Math.max(edge, pit.x + pit.w);
  }
  drawTurf(edge, right, "turf");
  pen.clip();

  for (const { id, x, y, w, hidden } of ledges) {
    if (hidden || x < from || x >= to) continue;
    pen.key(id).rect(x + 2, y + 4, w - 4, 6, scenery.turf.palette.o);
  }
}

function drawBanner(title: string, age: number, pen: Pen): void {
  const shown = clamp(Math.min(age, BANNER.ticks - age) / BANNER.fadeTicks, 0, 1);
  const [x, y] = [pen.screen.w / 2, Math.round(pen.screen.h / 3 - BANNER.h)];
  const { w, h } = BANNER;
  pen.layer("hud").key().opacity(0.8 * shown).rect(x - w / 2, y, w, h, "ink");
  pen.opacity(shown).rect(x - w / 2, y + h, w, 3, "accent");
  const style = {
    size: 21,
    align: "centre",
    colour: "paper",
    width: w,
    translate: true,
  } as const;
  pen.text(title, x, y + 14, style);
}
