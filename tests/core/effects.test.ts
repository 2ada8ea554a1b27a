import assert from "node:assert/strict";
import { defineParticles, definePlugin, defineSong, defineSound } from "dino";
import { createSkinCache } from "../../core/assets/mod.ts";
import { createFrame, plainView, STRIDE } from "../../core/frame/mod.ts";
import { restoreSnapshot, takeSnapshot } from "../../core/replay/mod.ts";
import { draw, play, step } from "./blank-game.ts";
import { guest, play as playInside, sandboxTest } from "./sandbox/harness.ts";
import { testStage, TICK_MS } from "./test-stage.ts";

const atStart = (name, init) => definePlugin({ name, init });
const sparks = defineParticles({ colours: "red", count: 500, angle: 0, spread: 0, speed: 100 });
const flute = defineSound({ pitch: 440 });
const song = defineSong({ bpm: 120, tracks: [{ sound: flute, notes: "C4 . | E4 -" }] });

Deno.test("shakes add up across mods, fade away, and are left out for reduced motion", () => {
  const shaker = (name) => atStart(name, (game) => game.shake(2, 0.5));
  const [one, two] = [["a"], ["a", "b"]].map((names) => play(names.map(shaker)).run);
  assert.deepEqual([draw(one).camera.x, draw(two).camera.x], [2, 4]);

  const calm = createFrame();
  two.draw({ ...plainView(100, 100), reducedMotion: true }, calm);
  step(two, 30);
  for (const { camera } of [calm, draw(two)]) {
    assert.deepEqual(camera, { x: 0, y: 0, w: 100, h: 100 });
  }
});

Deno.test("a burst is one command until it ends, is outside the hash, and rewinds", () => {
  const { run } = play([atStart("mod", (game) => game.burst(sparks, 10, 50))]);
  const start = takeSnapshot(run);
  assert.equal(run.summary().hash, play([]).run.summary().hash);
  assert.equal(draw(run).length, STRIDE);
  step(run, 30);
  assert.equal(draw(run).length, 0);
  restoreSnapshot(run, start);
  assert.equal(draw(run).length, STRIDE);
});

Deno.test("the host paints a burst's particles where their speed and angle take them", () => {
  const { stage, refreshUntil, pixel } = testStage({
    plugins: [atStart("mod", (game) => game.burst(sparks, 10, 50))],
    resources: createSkinCache({ findSkin: async () => {} }).resources(),
  });
  stage.start(0);
  refreshUntil(TICK_MS * 16);
  const isRed = (x, y) => `${pixel(x, y)}` === "255,0,0";
  assert.deepEqual([isRed(10, 50), isRed(25, 50), isRed(45, 50), isRed(25, 40)], [
    false,
    true,
    false,
    false,
  ]);
});

Deno.test("a frame says which song is on and for how long, until it ends or is stopped", () => {
  const looping = definePlugin({
    name: "band",
    update: (game) => game.tick < 100 ? game.playSong(song) : game.stopSong(),
  });
  const { run } = play([looping]);
  step(run, 99);
  assert.deepEqual(draw(run).music, { song: 0, ticks: 98, loop: true });
  step(run, 1);
  assert.equal(draw(run).music, undefined);

  const once = play([atStart("jingle", (game) => game.playSong(song, { loop: false }))]).run;
  step(once, 59);
  assert.deepEqual(draw(once).music, { song: 0, ticks: 59, loop: false });
  step(once, 1);
  assert.equal(draw(once).music, undefined);
});

Deno.test("a malformed song or burst names its note, track or field", () => {
  const withNotes = (notes) => () =>
    defineSong({ tracks: [song.tracks[0], { sound: flute, notes }] });
  assert.throws(withNotes("C4 . | H4"), /"H4", at step 3 of track 2, is not a note/);
  assert.throws(withNotes(" "), /track 2 has 0 steps/);
  assert.throws(() => defineSong({ tracks: [{ notes: "C4" }] }), /track 1 has no sound/);
  assert.throws(() => defineSong({ ...song, bpm: "fast" }), /its bpm is "fast"/);
  assert.throws(() => defineParticles({ colours: "red", count: 5000 }), /count is 5000/);
  assert.throws(() => defineParticles({}), /colours is undefined/);
});

sandboxTest("a guest's map, burst and song reach the host as they do outside", async (sandbox) => {
  const top = `import { defineMap, defineParticles, defineSong } from "dino";
    const dot = defineSprite({ palette: { r: "red" }, pixels: "r" });
    const map = defineMap({ size: 9, tiles: { a: { look: dot }, b: { look: "ink" } }, rows: "ab\\n.a" });
    const sparks = defineParticles({ colours: "red" });
    const song = defineSong({ tracks: [{ sound: defineSound({ pitch: 440 }), notes: "C4 D4" }] });`;
  const body = `init(game) { game.burst(sparks, 1, 2); game.playSong(song); },
    draw(game, state, pen) { pen.map(map); }`;
  const { faults, frames, last } = await playInside(sandbox, [guest("all", body, top)], 3);
  assert.deepEqual(faults, []);
  const [tileset, particles, tune] = frames[0].assets.slice(-3);
  assert.deepEqual([tileset.tiles.a.look.pixels, particles.count, tune.seconds], [["r"], 12, 0.5]);
  assert.deepEqual(last.mapViews, [{ column: 0, row: 0, tiles: "ab\n.a" }]);
  assert.deepEqual(last.music, { song: frames[0].assets.length - 1, ticks: 3, loop: true });
});
