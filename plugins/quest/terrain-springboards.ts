/** A springboard's draught catches a dino that jumps over it too, so nobody misses one and falls. */
import { defineSound, defineSprite, type Game, type Pen } from "dino";
import { Bounced } from "dino/quest";
import runner from "dino/runner";
import type { Springboard } from "./terrain-state.ts";

const RECOIL_TICKS = 14;
const DRAUGHT = { arrows: 3, apart: 34 };
const GONE_X = -1000;

const boing = defineSound({ wave: "sine", pitch: 160, slide: 5, seconds: 0.3, vibrate: 20 });
const palette = { k: "ink", w: "paper", a: "accent", g: "hero" };
export const board = defineSprite({
  palette,
  scale: 3,
  pixels: `
    .kkkkkkkkkkkkkkkkkk.
    kwwwwwwwwwwwwwwwwwwk
    kaaggaaggaaggaaggaak
    .kkkkkkkkkkkkkkkkkk.`,
});
const coil = defineSprite({ palette, scale: 3, pixels: "kwwwwwwwwk\n.kkkkkkkk." });
const arrow = defineSprite({
  palette,
  pixels: `
    ....kk....
    ...kwwk...
    ..kwaawk..
    .kwakkawk.
    kwak..kawk
    .kk....kk.`,
});

export function updateSpringboards(game: Game, springboards: Springboard[]): void {
  const { player, speed, groundY, tuning } = game.use(runner);
  for (const springboard of springboards) {
    springboard.x -= speed * game.dt;
    if (springboard.x < GONE_X) game.remove(springboard);
    const past = player.x + player.w / 2 - springboard.x;
    if (springboard.bouncedTick || past < 0 || past >= springboard.reach || speed <= 0) continue;
    // A jump is ended first, or letting go of it would cut the bounce short.
    if (player.vy < 0) {
      player.vy = 0;
      continue;
    }
    // From any height, the dino comes down at the same place.
    const seconds = (springboard.reach - past) / speed;
    player.vy = (groundY - player.y - player.h) / seconds - tuning.gravity * seconds / 2;
    player.grounded = player.diving = false;
    springboard.bouncedTick = game.tick;
    game.play(boing);
    game.emit(Bounced);
  }
}

export function drawSpringboard(game: Game, { id, x, bouncedTick }: Springboard, pen: Pen): void {
  const { groundY } = game.use(runner);
  const recoil = bouncedTick ? Math.max(0, 1 - (game.tick - bouncedTick) / RECOIL_TICKS) : 0;
  const coils = 2 + Math.round(4 * recoil);
  pen.key(id).sprite(board, x - board.w / 2, groundY - coils * coil.h - board.h);
  for (let i = 1; i <= coils; i++) pen.sprite(coil, x - coil.w / 2, groundY - i * coil.h);
  const drift = pen.reducedMotion ? 0.5 : game.tick % DRAUGHT.apart / DRAUGHT.apart;
  for (let i = 0; i < DRAUGHT.arrows; i++) {
    pen.key(`arrow ${id} ${i - Math.floor(game.tick / DRAUGHT.apart)}`);
    pen.opacity(Math.min(1, DRAUGHT.arrows - i - drift));
    pen.sprite(arrow, x - arrow.w / 2, groundY - 44 - (i + drift) * DRAUGHT.apart);
  }
  pen.opacity(1);
}
