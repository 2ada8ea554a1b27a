/** Songs and tile maps. A guest's types are never checked, so it can hand over anything. */

import assert from "node:assert/strict";
import { defineMap, defineSong, defineSound } from "dino";
import { createSequencer } from "../../core/frame/sequencer.ts";
import { mutateData } from "./mutate.ts";
import { attempt, type Target } from "./target.ts";

export const song: Target = () => (dice) => {
  const word = () => dice.pick(["C4", "f#3", "Bb8", "A1", ".", "-", "|"]);
  const track = () => ({ sound: "flute", notes: ["E4", ...dice.upTo(12, word)].join(" ") });
  const source = { bpm: 140, stepsPerBeat: 4, tracks: [track(), ...dice.upTo(3, track)] };
  // The sound is defineSound's work, so it is either whole or something else altogether.
  const flute = defineSound({ pitch: 440, seconds: 1 });
  const spoilt = JSON.parse(
    JSON.stringify(mutateData(dice, source)),
    (_, value) => value === "flute" ? flute : value,
  );
  const read = attempt("Error", () => defineSong(spoilt));
  if (!read) return false;
  assert.deepEqual(defineSong(read), read);
  const sequencer = createSequencer({
    begin() {},
    stop() {},
    note({ pitch: [hertz], seconds }, at, offset) {
      assert.ok(hertz > 20 && hertz < 12_000 && seconds <= 4);
      assert.ok(at >= 0 && offset >= 0 && offset < seconds);
    },
  });
  sequencer.follow(read, { song: 0, ticks: dice.below(600), loop: dice.oneIn(2) }, 0);
  return true;
};

export const tileMap: Target = () => (dice) => {
  const [w, h] = [1 + dice.below(6), 1 + dice.below(6)];
  const row = () => Array.from({ length: w }, () => dice.pick([".", "#", "]"])).join("");
  const rows = Array.from({ length: h }, row);
  const tiles = { "#": { look: "ink", solid: true }, "]": { marker: true } };
  const spoilt = mutateData(dice, { size: 8, tiles, rows: dice.pick([rows, rows.join("\n  ")]) });
  const map = attempt("Error", () => defineMap(spoilt));
  if (!map) return false;
  assert.deepEqual(defineMap({ ...map.tileset, rows: map.rows }), map);
  assert.equal(map.rows.length * map.size, map.h);
  for (const row of map.rows) {
    assert.equal(row.length * map.size, map.w);
    for (const tile of row.replaceAll(".", "")) assert.ok(Object.hasOwn(map.tileset.tiles, tile));
  }
  return true;
};
