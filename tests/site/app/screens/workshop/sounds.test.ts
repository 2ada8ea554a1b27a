import assert from "node:assert/strict";
import { ChangeSet, Text } from "@codemirror/state";
import { defineSong, defineSound, hertzOf } from "../../../../../core/frame/mod.ts";
import { createSequencer } from "../../../../../core/frame/sequencer.ts";
import { KINDS } from "../../../../../site/app/screens/workshop/assets/kinds.ts";
import {
  argumentOf,
  constantsOf,
  itemsOf,
  openModule,
} from "../../../../../site/app/screens/workshop/assets/literal.ts";
import {
  notesOf,
  shifted,
  withNote,
  withoutNote,
} from "../../../../../site/app/screens/workshop/assets/song/notes.ts";
import { startPlayback } from "../../../../../site/app/screens/workshop/assets/song/playback.ts";
import { guessScale } from "../../../../../site/app/screens/workshop/assets/song/scales.ts";
import {
  addTrack,
  readSong,
  setLength,
  setSteps,
  setTempo,
} from "../../../../../site/app/screens/workshop/assets/song/source.ts";
import {
  namedVoices,
  nextVoice,
  voiceOf,
} from "../../../../../site/app/screens/workshop/assets/song/voices.ts";
import {
  presets,
  surprise,
  vary,
} from "../../../../../site/app/screens/workshop/assets/sound/presets.ts";
import {
  changeSound,
  readSound,
} from "../../../../../site/app/screens/workshop/assets/sound/source.ts";
import { SONGS } from "../../../../../plugins/examples/platformer-effects.ts";

const valueOf = (source, name = "it") =>
  constantsOf(openModule({ file: "a.ts", source }, [])).get(name);
const soundIn = (source) => argumentOf(valueOf(source), "defineSound");
const songIn = (source) => readSong(argumentOf(valueOf(source), "defineSong"));
const applied = (source, edits) =>
  ChangeSet.of(edits, source.length).apply(Text.of(source.split("\n"))).toString();
const changed = (source, changes) => applied(source, changeSound(soundIn(source), changes));

const SOUND = `const BASE = { volume: 0.2 }, LONG = 1;
const it = defineSound({
  ...BASE,
  name: "ding",
  pitch: [100, /* high */ 200, 300], // A chord.
  seconds: LONG,
});`;

Deno.test("a change to a sound touches only what it must", () => {
  assert.equal(changed(SOUND, { wave: "square", volume: 0.2 }), SOUND);
  assert.equal(changed(SOUND, { seconds: 2 }), SOUND.replace("LONG = 1", "LONG = 2"));
  assert.equal(changed(SOUND, { pitch: [100, 250] }), SOUND.replace("200, 300", "250"));
  assert.equal(changed(SOUND, { pitch: [100, 200, 300, 400] }), SOUND.replace("300", "300, 400"));
  assert.equal(changed(SOUND, { volume: 1 }), SOUND.replace("LONG,", "LONG,\n  volume: 1,"));
});

Deno.test("each preset and surprise is a sound, and reads back as it was written", () => {
  let seed = 1;
  const random = () => (seed = seed * 16807 % 2147483647) / 2147483647;
  let source = SOUND;
  for (let round = 0; round < 20; round++) {
    for (const next of [surprise(random), ...presets().map(({ effect }) => vary(effect, random))]) {
      source = changed(source, next);
      assert.deepEqual(readSound(soundIn(source)), defineSound(next));
    }
  }
  assert.match(source, /name: "ding".*A chord/s);
});

Deno.test("a computed or malformed definition says what is wrong", () => {
  const sound = (object) => () => readSound(soundIn(`const it = defineSound(${object})`));
  const song = (track) => () => songIn(`const it = defineSong({ tracks: [{ ${track} }] })`);
  const voice = "sound: defineSound({ pitch: 440 })";
  assert.throws(sound("{ pitch: 2 * 220 }"), /Line 1 of a.ts works part of this out/);
  assert.throws(sound("{ pitch: 440, wave: 'round' }"), /its wave is "round"/);
  assert.throws(song(`${voice}, notes: "C4 ".repeat(4)`), /works part of this out/);
  assert.throws(song(`${voice}, notes: "C4 H4"`), /"H4", at step 2 of track 1/);
  assert.throws(song(voice), /needs “notes”/);
});

Deno.test("the examples' songs open as the engine has them", () => {
  const path = new URL("../../../../../plugins/examples/platformer-effects.ts", import.meta.url);
  const songs = itemsOf(valueOf(Deno.readTextFileSync(path), "SONGS"))
    .map((call) => readSong(argumentOf(call, "defineSong")));
  assert.deepEqual(songs.map(({ song }) => song), SONGS);
  const scales = songs.map(({ tracks }) =>
    guessScale(notesOf(tracks[0].steps).map((n) => n.pitch))
  );
  assert.deepEqual(scales[0], { name: "major", key: 0 });
  assert.deepEqual(scales[1], { name: "minor", key: 2 });
});

Deno.test("a note takes the place of those that it meets, and leaves no stray hold", () => {
  const steps = "C4 - - Db4 - . E8".split(" ");
  const put = (start, length, pitch) => withNote(steps, { start, length, pitch }).join(" ");
  assert.equal(put(1, 1, 50), "C4 D4 . Db4 - . E8");
  assert.equal(put(0, 4, 48), "C4 - - - . . E8");
  assert.equal(put(3, 1, 49), "C4 - - Db4 . . E8");
  assert.equal(withoutNote(steps, notesOf(steps)[0]).join(" "), ". . . Db4 - . E8");
  assert.equal(shifted(steps, -1).join(" "), "C3 - - Db3 - . E7");
  assert.equal(shifted(steps, 1), undefined);
});

const SONG = `import { defineSong } from "dino";
const reed = defineSound({ pitch: 440 });
const it = defineSong({
  tracks: [
    { sound: reed, notes: \`C4  . E4 . |
                           G4  - .  .\` }, // The tune.
    { sound: reed, notes: "C2,\\nG2" },
  ],
});
const later = defineSound({ pitch: 440 });`;

Deno.test("a song with a backslash before a note is left to the code editor", () => {
  assert.throws(() => songIn(SONG.replace("E4", "\\E4")), /can be changed only there/);
});

Deno.test("a song's edits keep its bars, layout and comments", () => {
  const song = songIn(SONG);
  const [tune, bass] = song.tracks;
  const after = (edits) => applied(SONG, edits);
  assert.equal(after(setSteps(tune, tune.steps.with(5, "A4"), 4)), SONG.replace("  - ", "  A4 "));
  assert.equal(after(setSteps(bass, ["C2", "."], 4)), SONG.replace("G2", "."));
  assert.equal(after(setLength(song, 12)), SONG.replace(".`", ". | . . . .`"));
  assert.equal(after(setLength(song, 4)), SONG.replace(/ \|[^`]*/, ""));
  assert.equal(songIn(after(setTempo(song, 90))).song.bpm, 90);
  const long = after(setLength(song, 200));
  assert.equal(songIn(long).length, 200);
  assert.ok(long.split("\n").every((line) => line.length <= 120));
});

Deno.test("a new track has a new voice, and only sounds above the song are offered", () => {
  const song = songIn(SONG);
  assert.deepEqual(namedVoices(song.tracks[0]).map(({ code }) => code), ["reed"]);
  const source = applied(SONG, addTrack(song, nextVoice(song).code));
  assert.match(source, /import { defineSong, defineSound }/);
  assert.equal(songIn(source).tracks[2].steps.join(""), "........");
  const starter = songIn(`const it = defineSong(${KINDS.song.starter})`);
  assert.deepEqual([voiceOf(starter.tracks[0]).label, nextVoice(starter).label], ["Lead", "Bass"]);
});

Deno.test("a song that is edited as it plays goes on from where it was", () => {
  const sound = defineSound({ pitch: 440, seconds: 0.05 });
  const songOf = (notes, bpm) => defineSong({ bpm, tracks: [{ sound, notes }] });
  let [now, heard] = [0, []];
  const sequencer = createSequencer({
    begin() {},
    note: ({ pitch }, at) => heard.push({ hertz: pitch[0], at }),
    stop: () => heard = heard.filter(({ at }) => at <= now),
  });
  const advance = startPlayback({ followSong: (s, music) => sequencer.follow(s, music, now) }, 0);
  const [before, after] = [songOf("C4 D4 E4 F4", 120), songOf("C4 D4 G4 F4", 60)];
  for (; now < 2; now += 1 / 60) advance(now < 0.15 ? before : after, now);
  assert.deepEqual(heard.slice(0, 5).map(({ hertz }) => hertz), [48, 50, 55, 53, 48].map(hertzOf));
});
