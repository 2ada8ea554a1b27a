/** Reads a song from its definition, and edits its notes word by word, around the author's layout. */
import {
  defineSong,
  REST,
  type Song,
  type Sound,
  stepsOf,
} from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { addImport, type Edit, editOf, insertItem, replace, setProperties } from "../edits.ts";
import {
  argumentOf,
  computed,
  follow,
  itemsOf,
  lineOf,
  numberOf,
  ownPropertiesOf,
  propertiesOf,
  stringOf,
  textOf,
  type Value,
} from "../literal.ts";
import { readSound } from "../sound/mod.tsx";
import { padded, type Steps } from "./notes.ts";

const BEATS_PER_BAR = 4;
/** Bar lines that are closer or further apart than this mark something else. */
const BAR_STEPS = { min: 3, max: 32 };
/** As `deno fmt` has it. */
const LINE_WIDTH = 100;

export interface WrittenTrack {
  readonly object: Value;
  /** What `sound` is set to, which may be a name, and the object that it leads to. */
  readonly voice: Value;
  readonly voiceDefinition: Value;
  readonly sound: Sound;
  /** The string itself. */
  readonly notes: Value;
  readonly steps: Steps;
}

export interface WrittenSong {
  readonly definition: Value;
  readonly song: Song;
  readonly list: Value;
  readonly tracks: readonly WrittenTrack[];
  /** In steps, as is `bar`. */
  readonly length: number;
  readonly bar: number;
}

function required(object: Value, key: string): Value {
  const value = propertiesOf(object).get(key);
  if (value) return value;
  const place = { line: lineOf(object), file: object.module.file, key };
  throw new Error(t("Line {line} of {file} needs “{key}”. Add it first.", place));
}

function readTrack(object: Value): WrittenTrack {
  const voice = required(object, "sound");
  const voiceDefinition = argumentOf(voice, "defineSound");
  if (!voiceDefinition) throw computed(follow(voice));
  const notes = follow(required(object, "notes"));
  const steps = stepsOf(stringOf(notes));
  if (wordsOf(notes).map(({ word }) => word).join() !== steps.join()) throw computed(notes);
  return { object, voice, voiceDefinition, sound: readSound(voiceDefinition), notes, steps };
}

/** Throws if it is computed, or if the engine would refuse it. */
export function readSong(definition: Value): WrittenSong {
  const list = required(definition, "tracks");
  const tracks = itemsOf(list).map(readTrack);
  const [bpm, stepsPerBeat] = ["bpm", "stepsPerBeat"].map((key) => {
    const value = propertiesOf(definition).get(key);
    return value && numberOf(value);
  });
  const song = defineSong({
    bpm,
    stepsPerBeat,
    tracks: tracks.map(({ sound, notes }) => ({ sound, notes: stringOf(notes) })),
  });
  const marked = song.tracks.flatMap(({ notes }) => notes.split("|").slice(0, -1))
    .map((bar) => stepsOf(bar).length)
    .find((steps) => steps >= BAR_STEPS.min && steps <= BAR_STEPS.max);
  const length = Math.max(...tracks.map(({ steps }) => steps.length));
  const bar = marked ?? BEATS_PER_BAR * song.stepsPerBeat;
  return { definition, song, list, tracks, length, bar };
}

/** Where each step is written. An escape, such as `\n`, is a gap. */
function wordsOf(notes: Value): { from: number; to: number; word: string }[] {
  return [...textOf(notes).slice(1, -1).matchAll(/\\[^]|[^\s|,\\]+/g)]
    .filter(([word]) => !word.startsWith("\\"))
    .map(({ 0: word, index }) => {
      const from = notes.node.from + 1 + index;
      return { from, to: from + word.length, word };
    });
}

export function setSteps({ notes }: WrittenTrack, steps: Steps, bar: number): Edit[] {
  const { module } = notes;
  const words = wordsOf(notes);
  const edits = words.slice(0, steps.length).flatMap(({ from, to, word }, step) =>
    word === steps[step] ? [] : editOf(module, from, to, steps[step])
  );
  if (steps.length === words.length) return edits;
  const last = words[words.length - 1];
  if (steps.length < words.length) {
    return [...edits, editOf(module, words[steps.length - 1].to, last.to, "")];
  }

  // Only a template can go on to another line. That one starts under this line's first step.
  const lineStart = module.text.lastIndexOf("\n", last.from) + 1;
  const firstInLine = words.find(({ from }) => from >= lineStart) ?? last;
  const indent = module.text.slice(lineStart, firstInLine.from).replace(/\S/g, " ");
  const mayWrap = textOf(notes).startsWith("`");
  let line = module.text.slice(lineStart, last.to);
  let added = "";
  for (let step = words.length; step < steps.length; step++) {
    const isFull = `${line} | ${steps.slice(step, step + bar).join(" ")} |`.length > LINE_WIDTH;
    const gap = step % bar ? " " : mayWrap && isFull ? ` |\n${indent}` : " | ";
    added += gap + steps[step];
    line = (gap.includes("\n") ? indent : line + gap) + steps[step];
  }
  return [...edits, editOf(module, last.to, last.to, added)];
}

/** Tracks that last the whole song grow with it. A shorter one goes on repeating. */
export function setLength(written: WrittenSong, length: number): Edit[] {
  const changing = written.tracks
    .filter(({ steps }) => steps.length === written.length || steps.length > length);
  // Two tracks may name one string.
  const byPlace = new Map(
    changing.map((track) => [`${track.notes.module.file} ${track.notes.node.from}`, track]),
  );
  return [...byPlace.values()]
    .flatMap((track) => setSteps(track, padded(track.steps, length), written.bar));
}

export function setTempo({ definition }: WrittenSong, bpm: number): Edit[] {
  const written = ownPropertiesOf(definition).get("bpm");
  return written
    ? replace(follow(written), `${bpm}`)
    : setProperties(definition, { bpm: `${bpm}` });
}

function importsFor({ module }: Value, voice: string): Edit[] {
  return voice.startsWith("defineSound(") ? addImport(module, "defineSound", "dino") : [];
}

/** `voice` is code: a name, or a call of `defineSound`. */
export function setVoice({ object }: WrittenTrack, voice: string): Edit[] {
  return [...importsFor(follow(object), voice), ...setProperties(object, { sound: voice })];
}

/** It is silent, and as long as the song. */
export function addTrack({ list, tracks, length, bar }: WrittenSong, voice: string): Edit[] {
  const rests = Array.from({ length }, (_, step) => step && step % bar === 0 ? `| ${REST}` : REST);
  const code = `{ sound: ${voice}, notes: \`${rests.join(" ")}\` }`;
  return [...importsFor(follow(list), voice), ...insertItem(list, tracks.length, code)];
}
