/** The Workshop's editors read maps and songs out of source that is still being typed. */

import assert from "node:assert/strict";
import type { Edit } from "../../site/app/screens/workshop/assets/edits.ts";
import {
  argumentOf,
  propertiesOf,
  type Value,
} from "../../site/app/screens/workshop/assets/literal.ts";
import { readMap, setTile } from "../../site/app/screens/workshop/assets/map/source.ts";
import { padded } from "../../site/app/screens/workshop/assets/song/notes.ts";
import { readSong, setSteps } from "../../site/app/screens/workshop/assets/song/source.ts";
import { applied, constant } from "../site/app/screens/workshop/assets/texts.ts";
import type { Dice } from "./dice.ts";
import { mutateText } from "./mutate.ts";
import { attempt, type Target } from "./target.ts";

/** The syntax tree is CodeMirror's work, which the editor spreads over time and this cannot. */
const LONGEST_SOURCE = 600;
const FILE = "a.ts";

const MAP = `const wall = { look: "ink", solid: true };
const it = defineMap({
  size: 8,
  tiles: { "#": wall, a: { ...wall, look: "#f80" }, b: { marker: true } },
  rows: \`
    b..a
    ####\`,
});`;

const SONG = `const flute = defineSound({ pitch: 440, seconds: 1 });
const it = defineSong({
  bpm: 140,
  tracks: [
    { sound: flute, notes: "C4 - . f#3 | Bb2 . . ." },
    { sound: flute, notes: \`E4 . G4 - |
      A4 - - .\` },
  ],
});`;

const spoil = (dice: Dice, source: string) => mutateText(dice, source).slice(0, LONGEST_SOURCE);

function definitionIn(source: string, callee: string): Value | undefined {
  const call = constant({ [FILE]: source }, "it");
  return call && argumentOf(call, callee);
}

const edited = (source: string, edits: Edit[]): string => applied({ [FILE]: source }, edits)[FILE];

/** The parser guesses its way past a syntax error, and may guess otherwise after an edit. */
function hasSyntaxError({ module }: Value): boolean {
  const cursor = module.top.cursor();
  while (cursor.next()) if (cursor.type.isError) return true;
  return false;
}

export const mapSource: Target = () => (dice) => {
  const read = (source: string) => {
    const definition = definitionIn(source, "defineMap");
    return definition && readMap(definition);
  };
  const source = spoil(dice, MAP);
  const map = attempt("Error", () => read(source));
  if (!map) return false;
  const letter = dice.pick(["#", "a", "b", "c"]);
  const kind = dice.pick(["solid", "oneWay", "marker", "plain"] as const);
  const edits = attempt("Error", () => setTile(map, letter, { kind }));
  if (!edits) return false;
  // CodeMirror takes a byte order mark for a letter of the word that is put before it.
  if (hasSyntaxError(map.written.tiles) || source.includes("\ufeff")) return true;
  const after = read(edited(source, edits));
  assert.deepEqual(after?.rows, map.rows);
  // A tile that is worked out in code can be changed, but not read.
  const old = map.tiles.get(letter);
  if (!old || attempt("Error", () => propertiesOf(old.written))) {
    assert.equal(after?.tiles.get(letter)?.kind, kind);
  }
  return true;
};

export const songSource: Target = () => (dice) => {
  const read = (source: string) => {
    const definition = definitionIn(source, "defineSong");
    return definition && readSong(definition);
  };
  const source = spoil(dice, SONG);
  const song = attempt("Error", () => read(source));
  if (!song) return false;
  const index = dice.below(song.tracks.length);
  const steps = padded(["D5", ...song.tracks[index].steps], 1 + dice.below(40));
  const edits = setSteps(song.tracks[index], steps, song.bar);
  assert.deepEqual(read(edited(source, edits))?.tracks[index].steps, steps);
  return true;
};
