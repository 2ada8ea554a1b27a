import assert from "node:assert/strict";
import { defineSong, defineSound } from "dino";
import { createSequencer } from "../../core/frame/sequencer.ts";

const blip = defineSound({ pitch: 100, seconds: 0.1 });
const organ = defineSound({ pitch: 100, seconds: 3 });
/** A step is a quarter of a second. */
const songOf = (sound, ...tracks) =>
  defineSong({ tracks: tracks.map((notes) => ({ sound, notes })) });
const round = (value) => Math.round(value * 1000) / 1000;

function listen() {
  const notes = [];
  const heard = { stops: 0 };
  const sequencer = createSequencer({
    begin() {},
    note: ({ pitch, seconds }, at, offset) => notes.push({ hertz: pitch[0], seconds, at, offset }),
    stop: () => heard.stops++,
  });
  let now = 100;
  /** Follows a song from one of its seconds to another, with these gaps between frames. */
  function follow(song, from, to, { loop = true, gaps = [1 / 60], pace = 1 } = {}) {
    for (let place = from, frame = 0; place < to; frame++) {
      sequencer.follow(song, { song: 0, ticks: Math.floor(place * 60), loop }, now);
      now += gaps[frame % gaps.length];
      place += gaps[frame % gaps.length] * pace;
    }
  }
  const column = (key) => notes.map((note) => round(note[key] - (key === "at" ? notes[0].at : 0)));
  return { sequencer, notes, heard, follow, column, wait: (seconds) => now += seconds };
}

Deno.test("each note has its pitch, in either case and with sharps and flats", () => {
  const { follow, column } = listen();
  follow(songOf(blip, "A4 C4 f#3 Bb5 bb5 Cb4 A1 B8"), 0, 2, { loop: false });
  assert.deepEqual(column("hertz").map(Math.round), [440, 262, 185, 932, 932, 247, 55, 7902]);
});

Deno.test("the beat is even through each loop, however frames come and at any pace", () => {
  for (const options of [{}, { gaps: [0.004, 0.25, 0.03, 0.11] }, { pace: 0.3 }, { pace: 4 }]) {
    const { follow, column } = listen();
    follow(songOf(blip, "C4 D4 E4"), 0, 60, options);
    const times = column("at");
    assert.ok(times.length >= 60);
    assert.deepEqual(times, times.map((_, step) => step / 4));
  }
});

Deno.test("a hold lengthens a note, even round the loop, and the next note ends it", () => {
  const lengths = (song) => {
    const { follow, column } = listen();
    follow(song, 0, song.seconds - 0.3);
    return column("seconds");
  };
  assert.deepEqual(lengths(songOf(blip, "- C4 - - . - D4 E4")), [0.6, 0.1, 0.35]);
  assert.deepEqual(lengths(songOf(organ, "C4 D4 . . E4 -")), [0.25, 0.75, 0.5]);
  assert.deepEqual(lengths(songOf(organ, `C4 ${"- ".repeat(99)}`)), [4]);
  assert.deepEqual(lengths(songOf(organ, "- . - -")), []);
});

Deno.test("a shorter track repeats, and starts again with the song", () => {
  const { follow, column } = listen();
  follow(songOf(blip, ". . . . .", "A4 ."), 0, 2);
  assert.deepEqual(column("at"), [0, 0.5, 1, 1.25, 1.75, 2.25]);
});

Deno.test("a song that does not loop plays once, and its last note is left to finish", () => {
  const { follow, column, sequencer, heard } = listen();
  follow(songOf(organ, ". C4 D4"), 0, 0.75, { loop: false });
  heard.stops = 0;
  sequencer.stop();
  assert.deepEqual([column("seconds"), heard.stops], [[0.25, 0.25], 0]);
});

Deno.test("a song goes on from the run's place, in the middle of a held note", () => {
  const song = songOf(organ, "A3 - - - A4 - - -");
  const breaks = [({ sequencer }) => sequencer.stop(), ({ wait }) => wait(5)];
  for (const interrupt of breaks) {
    const listener = listen();
    const { follow, notes, column, heard } = listener;
    follow(song, 0, 0.5);
    heard.stops = notes.length = 0;
    interrupt(listener);
    follow(song, 201.5, 202);
    assert.ok(heard.stops > 0);
    assert.deepEqual(["hertz", "offset", "at"].map(column), [[440, 220], [0.5, 0], [0, 0.5]]);
  }
});

Deno.test("a song that is started again, or first heard a little late, plays its first note", () => {
  const { follow, column } = listen();
  const song = songOf(blip, "A4 . . . . . . .");
  follow(song, 0.2, 1);
  follow(song, 0, 1);
  assert.deepEqual(column("offset"), [0, 0]);
});

Deno.test("the busiest song loses no note, and a new song on each tick has a bounded cost", () => {
  const tracks = Array(8).fill({ sound: organ, notes: "C4 D4 ".repeat(512) });
  const busiest = defineSong({ bpm: 400, stepsPerBeat: 8, tracks });
  const steady = listen();
  steady.follow(busiest, 0, 60);
  assert.ok(steady.notes.length >= 8 * 3200);
  assert.equal(new Set(steady.column("at")).size * 8, steady.notes.length);

  const longest = songOf(organ, ...Array(8).fill(`C4 ${"- ".repeat(15)}`));
  for (const song of [busiest, longest]) {
    const { follow, sequencer, notes } = listen();
    for (let tick = 0; tick < 600; tick++) {
      sequencer.stop();
      follow(song, 0, 0.01);
    }
    assert.ok(notes.length <= 8000);
    assert.ok(notes.reduce((sum, { seconds }) => sum + seconds, 0) <= 240);
  }
});
