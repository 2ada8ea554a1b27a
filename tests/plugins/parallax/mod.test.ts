import assert from "node:assert/strict";
import { defineSprite } from "dino";
import parallax, { sceneryLayer } from "dino/parallax";
import * as F from "../../../core/frame/frame.ts";
import { plainResources } from "../../../core/frame/resources.ts";
import * as art from "../../../plugins/parallax/art.ts";
import { SCROLL_PERIOD } from "../../../plugins/runner/ground.ts";
import { invincible, mod, near, steady, track } from "../runner/track.ts";
import { worstContrast } from "./contrast.ts";
import { createScene } from "./scene.ts";

const PORTRAIT = F.plainView(390, 844);
const block = defineSprite({ palette: { o: "ink" }, pixels: "ooooooo" });
const adding = (layer) =>
  mod({ cosmetic: true, adds: [sceneryLayer({ sprite: block, ...layer })] });

/** Returns a function that draws the run, and lists its sprites and tiles in the order drawn. */
function watch(run, view = PORTRAIT) {
  const frame = F.createFrame();
  const assets = [];
  return () => {
    run.draw(view, frame);
    assets.push(...frame.assets);
    const drawn = [];
    for (let at = 0; at < frame.length; at += F.STRIDE) {
      const c = frame.commands.slice(at, at + F.STRIDE);
      if (c[F.SHAPE] < F.SPRITE) continue;
      const tile = c[F.SHAPE] === F.TILE;
      drawn.push({
        sprite: assets[c[F.PAINT]],
        tile,
        key: c[F.KEY],
        x: c[F.X],
        y: c[F.Y],
        cel: c[F.DETAIL],
      });
    }
    return drawn;
  };
}

/** How far each copy of a sprite moves to the left in one tick, paired by key as it is to glide. */
function moves({ step }, look, sprite) {
  const before = look();
  step();
  return look().filter((now) => now.sprite === sprite).flatMap(({ key, x, y, cel, tile }) => {
    assert.ok(key);
    const was = before.find((then) => then.key === key);
    if (!was) return [];
    assert.deepEqual([y, cel], [was.y, was.cel]);
    const dx = was.x - x;
    return tile ? dx - Math.round(dx / sprite.w) * sprite.w : dx;
  });
}

Deno.test("the dino and each obstacle keep 3:1 against all behind them, from day to night", () => {
  const worst = worstContrast();
  assert.ok(worst.ratio >= 3, JSON.stringify(worst));
});

Deno.test("the contrast measure catches a night that is too dark, and a dark layer", () => {
  const plain = plainResources();
  const gloomy = { ...plain, colour: (name) => name === "night" ? "#000" : plain.colour(name) };
  const worst = worstContrast(gloomy);
  assert.ok(worst.ratio < 3 && worst.dark === 1, JSON.stringify(worst));
  assert.ok(worstContrast(plainResources(), [adding({ speed: 0.3, altitude: 100 })]).ratio < 1.1);
});

Deno.test("each layer glides at its own speed, and has no seam where the scroll wraps", () => {
  const mods = [parallax, invincible, adding({ speed: 0.37, spacing: 333 })];
  const played = track({ mods, tuning: steady(600) });
  const look = watch(played.run);
  for (
    const [sprite, speed] of [[art.hills, 0.5], [art.mountains, 0.125], [art.tuft, 1], [
      block,
      0.37,
    ]]
  ) {
    for (const scroll of [100, SCROLL_PERIOD - 4]) {
      played.state.scroll = scroll;
      const distances = moves(played, look, sprite);
      assert.ok(distances.length);
      for (const distance of distances) near(distance, 10 * speed, sprite === block ? 0.03 : 1e-6);
    }
  }
});

Deno.test("under reduced motion the distance stands still, and the ground's details go by", () => {
  const played = track({ mods: [parallax], tuning: steady(600) });
  const look = watch(played.run, { ...PORTRAIT, reducedMotion: true });
  for (const sprite of [art.hills, art.mountains, art.cloud]) {
    assert.deepEqual(new Set(moves(played, look, sprite)), new Set([0]));
  }
  near(moves(played, look, art.tuft)[0], 10);
});

Deno.test("an added layer goes between the slower and the faster ones", () => {
  const { run } = track({ mods: [parallax, adding({ speed: 0.3 })] });
  const order = [art.mountains, block, art.hills];
  assert.deepEqual(
    watch(run)().map(({ sprite }) => sprite).filter((s) => order.includes(s)),
    order,
  );
});

Deno.test("day fades to a night with a moon and stars, and back, with no jump", () => {
  const { run, step, state } = track({ mods: [parallax, invincible] });
  const sky = run.states().parallax;
  const look = watch(run);
  const shows = (sprite) => look().some((drawn) => drawn.sprite === sprite);
  for (const [target, byScore] of [[1, 1500], [0, 2900]]) {
    while (sky.dark !== target) {
      const before = sky.dark;
      step();
      near(sky.dark, before, 0.006);
      assert.ok(state.score < byScore);
    }
    assert.deepEqual([shows(art.moon), shows(art.star)], [!!target, !!target]);
  }
});

Deno.test("joining at night gives the picture that it would have had, and the same hash", () => {
  const [early, late] = [createScene({ mods: [invincible] }), createScene({ mods: [invincible] })];
  late.run.detach("parallax");
  for (const { step, state } of [early, late]) while (state.score < 1800) step();
  assert.equal(late.run.summary().hash, early.run.summary().hash);
  late.run.attach(parallax);
  const [expected, actual] = [early, late].map(({ draw, pixels }) => (draw(), pixels()));
  assert.ok(actual.every((byte, index) => byte === expected[index]));
});

Deno.test("by day it adds 35 commands at most, even in portrait at top speed", () => {
  const [bare, decorated] = [[], [parallax]].map((mods) => track({ mods, tuning: steady(900) }));
  const frame = F.createFrame();
  for (let scroll = 0; scroll < SCROLL_PERIOD; scroll += 97) {
    const [without, all] = [bare, decorated].map(({ run, state }) => {
      state.scroll = scroll;
      run.draw(PORTRAIT, frame);
      return frame.length / F.STRIDE;
    });
    assert.ok(all - without <= 35, `${all - without} at ${scroll}`);
  }
});
