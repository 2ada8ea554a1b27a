import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { versionNeeded } from "../../../../site/formats/mod.ts";

const versionOf = (source) => versionNeeded({ guests: [{ file: "a.ts", source }] });
const plugin = (body, top = "") =>
  `import { definePlugin } from "dino"; ${top}\nexport default definePlugin({ name: "a", ${body} });`;

Deno.test("each frozen guest of the first release needs version 1", () => {
  const folder = new URL("../../../fixtures/guests/", import.meta.url);
  const files = readdirSync(folder).filter((file) => file.endsWith(".ts"));
  assert.ok(files.length > 5);
  for (const file of files) {
    assert.equal(versionOf(readFileSync(new URL(file, folder), "utf8")), 1, file);
  }
});

Deno.test("a guest that uses anything new needs version 2", () => {
  for (
    const source of [
      plugin("save: () => ({ runs: 0 })"),
      plugin("save() { return {}; }"),
      plugin("modal,", "const modal = () => true;"),
      plugin("resultLine: (state) => `${state.coins}`"),
      plugin("titleScreen: true"),
      plugin('actions: { go: { pad: "left" } }'),
      plugin("actions", 'const actions = { go: { swipe: "up" } };'),
      plugin("draw(_, state, p) { p.layer('hud').opacity(f(1)).polygon([]); }"),
      plugin("draw(game, state, pen) { pen.map(state.level); }"),
      plugin("draw(game, state, pen) { pen.text('a', 0, 0, { width: 90 }); }"),
      plugin("draw: (game, state, pen) => pen.text('a', 0, 0, UP)", "const UP = { turn: 3 };"),
      plugin("update(game) { game.log(game.use(pong).balls[0].lastHitBy); }"),
      plugin("", 'import runner, { Fell } from "dino/runner";'),
      plugin("update: (g) => g.shake(3)"),
      plugin("update(game) { game.log(`at ${game.input.player(1).pointerStart}`); }"),
      plugin("update({ input }) { const { pointerPressed } = input; }"),
      plugin("", "function paint(brush: Pen) { brush.tint('red'); }"),
      plugin("state: () => structuredClone(START)"),
      plugin("", 'import { moveBox } from "dino/tiles";'),
      plugin("", 'import { clamp, defineSong as song } from "dino";'),
      plugin("", 'import * as dino from "dino"; dino.defineMap({});'),
      plugin("draw(game, state, p) { if (p.paused) f(); }"),
      plugin("draw(g) { if (g.waiting) return; }"),
      plugin("draw(game, state, pen) { pen.text('Shop', 0, 0, { translate: true }); }"),
      plugin("adds: [skin({ name: 'a', offsets: { 'dino-run-hat': [[0, 2]] } })]"),
      plugin("", 'import runner, { hat } from "dino/runner";'),
      plugin("", 'import { mission } from "dino/quest";'),
      plugin("draw(game, state, pen) { pen.layer('sky').rect(0, 0, 9, 9, hot ? 'sun' : 'ice'); }"),
      plugin("draw(game, state, pen) { pen.text('a', 0, 0, { colour: 'mist' }); }"),
      plugin("", 'const tree = defineSprite({ palette: { g: "forest" }, pixels: "g" });'),
      plugin("adds: [obstacleKind({ name: 'a', w: 9, h: 9, look: 'ice' })]"),
      plugin("", 'const COLOURS = ["leaf", "forest"];'),
      'export default { name: "bare", save: () => ({}) };',
    ]
  ) assert.equal(versionOf(source), 2, source);
});

Deno.test("new words in comments, in text or in a guest's own data need only version 1", () => {
  for (
    const source of [
      plugin("// save: () => ({}), game.shake(2)\n/* pen.polygon() */"),
      plugin("description: 'game.burst() and pointerPressed', title: `import \"dino/tiles\"`"),
      plugin("state: () => ({ save: () => 1, modal: true, swipe: 'left', pad: 'up', shake: 0 })"),
      plugin("update(game, state) { state.shake = state.game.burst; state.pen.map(f); }"),
      plugin("state: () => ({ pointerStart: 0 }), update(game, state) { f(state.pointerStart); }"),
      plugin("update(game) { game.added(slot).map(f); game.rules.map(f); }"),
      plugin("state: () => ({ paused: true, waiting: 0, offsets: [], hat: 1, place: 'forest' })"),
      plugin("update(game, state) { f(state.paused, state.waiting, 'mist'); }"),
      plugin("draw(game, state, pen) { pen.key('ice').text('forest', 0, 0); }"),
      plugin("save: 3, modal: false, titleScreen: art, model: () => 1"),
      plugin("", "const quote = /[\"'/]game.shake/; const box = { width: 3 };"),
      plugin("", 'import type { TileMap } from "dino"; import { type Song, lerp } from "dino";'),
      plugin("", 'import runner, { Landed } from "dino/runner"; import b from "./b.ts";'),
    ]
  ) assert.equal(versionOf(source), 1, source);
});

Deno.test("a data file or a new built-in plugin needs version 2", () => {
  const guest = { file: "a.ts", source: plugin("") };
  const files = [{ file: "levels.ts", source: "" }];
  assert.equal(versionNeeded({ guests: [{ ...guest, files }] }), 2);
  assert.equal(versionNeeded({ guests: [], game: "platformer" }), 2);
  assert.equal(versionNeeded({ guests: [], game: "runner", builtIn: ["terrain"] }), 2);
  assert.equal(versionNeeded({ guests: [guest], builtIn: ["runner", "ledge"] }), 2);
  assert.equal(versionNeeded({ guests: [], game: "tortoise", builtIn: ["physics", "coins"] }), 1);
  assert.equal(versionNeeded({ guests: [guest], game: "a" }), 1);
});
