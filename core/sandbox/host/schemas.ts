/** The shape and size of all that may come out of the sandbox, apart from a frame's commands. */
import * as v from "valibot";
import { defineTileset, MAX_TILE_KINDS } from "../../frame/map.ts";
import { defineParticles, MAX_PARTICLE_COLOURS } from "../../frame/particles.ts";
import { defineSong, MAX_TRACKS } from "../../frame/song.ts";
import { defineSound, type SoundSource } from "../../frame/sound.ts";
import { defineSprite, MAX_SPRITE_FRAMES } from "../../frame/sprite.ts";
import { MAX_ACTIONS, MAX_PLAYERS, PLAYER_SLOTS } from "../../kernel/input.ts";
import { MAX_LINE_LENGTH } from "../../kernel/log.ts";
import { isSave, type Save } from "../../saves.ts";
import { excerpt, shorten, truncate } from "../../text.ts";
import { describeIssue } from "../../validation.ts";
import { FINDING_KINDS, MAX_USED_COLOURS, SIDES, STAGES, STOPS } from "../check.ts";
import { ANSWERS } from "../search.ts";

export const MAX_NAME_LENGTH = 64;
export const MAX_PROSE_LENGTH = 500;
const MAX_ENTRIES = 256;
const MAX_FIELD_SIDE = 10_000;

const cut = (length: number) => v.pipe(v.string(), v.transform((text) => truncate(text, length)));
const within = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const list = <Item extends v.GenericSchema>(item: Item, most = MAX_ENTRIES) =>
  v.pipe(v.array(item), v.maxLength(most));
const table = <Item extends v.GenericSchema>(item: Item, most = MAX_ENTRIES) =>
  v.pipe(
    v.record(word, item),
    v.maxEntries(most),
  );

const word = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const name = v.pipe(word, v.regex(/^[a-z][a-z\d]*(-[a-z\d]+)*$/, "lower-case words and hyphens"));
const label = v.optional(cut(MAX_NAME_LENGTH));
const prose = v.optional(cut(MAX_PROSE_LENGTH));
const flag = v.optional(v.boolean());
/** A guest from before `pad` and `swipe` may keep data of its own under those names. */
const direction = v.fallback(v.optional(v.picklist(["left", "right", "up", "down"])), undefined);
const finite = v.pipe(v.number(), v.finite());
const value = v.union([finite, word], "a number or text");
const players = v.pipe(within(1, MAX_PLAYERS), v.integer());
const field = v.object({ w: within(1, MAX_FIELD_SIDE), h: within(1, MAX_FIELD_SIDE) });

const actions = table(
  v.object({
    label,
    keys: v.optional(list(word)),
    secondKeys: v.optional(list(word)),
    buttons: v.optional(list(finite)),
    touch: v.optional(v.picklist(["button", "anywhere", "none"])),
    pad: direction,
    swipe: direction,
  }),
  MAX_ACTIONS,
);

const choiceKnob = v.object({
  title: label,
  default: word,
  choices: list(word),
  choiceTitles: v.optional(table(cut(MAX_NAME_LENGTH))),
  help: prose,
});
const numberKnob = v.object({
  title: label,
  default: finite,
  min: finite,
  max: finite,
  step: v.optional(finite),
  unit: label,
  help: prose,
}, "written as { default: 1, min: 0, max: 5 }");
const knob = v.lazy((input) => "choices" in Object(input) ? choiceKnob : numberKnob);

export const SPRITE = v.pipe(
  v.object({
    name: label,
    palette: table(word),
    pixels: list(v.string(), MAX_SPRITE_FRAMES),
    scale: within(0, MAX_FIELD_SIDE),
  }),
  v.transform((source) => defineSprite(source)),
);

/** `defineSound` checks each of the other fields. */
export const SOUND = v.pipe(
  v.custom<SoundSource>((input) => v.is(v.object({ name: word }), input), "a sound"),
  v.transform(defineSound),
);

const TILESET = v.pipe(
  v.object({
    size: finite,
    tiles: table(
      v.object({
        look: v.optional(v.lazy((look) => typeof look === "string" ? word : SPRITE)),
        marker: v.optional(v.pipe(v.unknown(), v.transform(Boolean))),
      }),
      MAX_TILE_KINDS,
    ),
  }),
  v.transform(defineTileset),
);

const PARTICLES = v.pipe(
  v.object({
    colours: list(word, MAX_PARTICLE_COLOURS),
    ...v.entriesFromList(
      ["count", "seconds", "size", "speed", "angle", "spread", "gravity"],
      finite,
    ),
  }),
  v.transform((source) => defineParticles(source)),
);

const SONG = v.pipe(
  v.object({
    bpm: finite,
    stepsPerBeat: finite,
    tracks: list(v.object({ sound: SOUND, notes: v.string() }), MAX_TRACKS),
  }),
  v.transform((source) => defineSong(source)),
);

/** Each kind of asset is known by a field that only it has. */
export const ASSET = v.lazy((input) => {
  const has = (field: string) => field in Object(input);
  if (has("pixels")) return SPRITE;
  if (has("tiles")) return TILESET;
  if (has("colours")) return PARTICLES;
  return has("tracks") ? SONG : SOUND;
});

export const SKINS = v.object({
  skins: list(v.object({
    name,
    title: label,
    description: prose,
    basedOn: label,
    plugin: label,
    palette: v.optional(table(word)),
    sprites: v.optional(list(SPRITE)),
    offsets: v.optional(table(list(v.tuple([finite, finite])))),
    sounds: v.optional(list(SOUND)),
  })),
});

export const MANIFEST = v.object({
  name,
  title: label,
  description: prose,
  author: label,
  version: label,
  revision: v.optional(finite),
  cosmetic: flag,
  pointer: flag,
  raceable: flag,
  titleScreen: flag,
  hasSave: flag,
  field: v.optional(field),
  actions: v.optional(actions),
  tuning: v.optional(table(knob)),
  presets: v.optional(table(v.object({ title: label, help: prose, tuning: table(value) }))),
  before: v.optional(list(word)),
  after: v.optional(list(word)),
  requires: v.optional(list(v.unknown())),
  playerCounts: v.optional(
    v.object({ usual: players, exceptions: list(v.object({ key: word, value, players })) }),
  ),
});

const REFUSED = v.object({ refusal: cut(MAX_PROSE_LENGTH) });

export const STARTED = v.union([
  REFUSED,
  v.object({
    plan: v.object({
      game: name,
      field,
      actions,
      players,
      pointer: v.boolean(),
      tuning: v.record(name, table(value)),
    }),
    warnings: list(cut(MAX_PROSE_LENGTH)),
  }),
]);

const FAULT = v.object({
  tick: finite,
  plugin: cut(MAX_NAME_LENGTH),
  hook: cut(MAX_NAME_LENGTH),
  message: v.fallback(cut(MAX_PROSE_LENGTH), "It threw something that cannot be shown."),
  place: cut(MAX_NAME_LENGTH),
  cosmetic: v.boolean(),
});

export const CHECK_BEGUN = v.nullable(REFUSED);

export const CHECKED = v.union([
  v.object({ stage: v.picklist(STAGES), tick: finite, timed: v.optional(v.picklist(SIDES)) }),
  v.object({
    findings: list(
      v.object({
        kind: v.picklist(FINDING_KINDS),
        plugin: word,
        message: cut(MAX_LINE_LENGTH),
        fault: v.optional(FAULT),
      }),
    ),
    ticks: finite,
    // These only ever warn, so a list that cannot be read must not fail the check.
    colours: v.fallback(
      v.optional(list(
        v.object({
          colour: cut(MAX_PROSE_LENGTH),
          place: cut(MAX_PROSE_LENGTH),
          inSkin: v.optional(v.boolean()),
        }),
        MAX_USED_COLOURS,
      )),
      undefined,
    ),
    furthest: v.optional(
      v.object({ tick: finite, score: v.fallback(finite, 0), stop: v.picklist(STOPS) }),
    ),
  }),
]);

export const SUMMARY = v.object({
  tick: finite,
  over: v.boolean(),
  score: v.fallback(finite, 0),
  hash: word,
  outcome: v.optional(v.fallback(
    v.object({ headline: label, detail: prose, tiebreak: v.optional(finite) }),
    {},
  )),
  lines: v.optional(list(v.fallback(cut(MAX_PROSE_LENGTH), ""))),
});

/** What is not fit to store is left out, as it is inside. */
export const SAVES = v.pipe(
  v.custom<object>((input) => typeof input === "object" && input !== null, "saves"),
  v.transform((saves) =>
    Object.fromEntries(
      Object.entries(saves).filter((entry): entry is [string, Save] => isSave(entry[1])),
    )
  ),
);

export const INPUTS = v.array(list(finite, MAX_PLAYERS * PLAYER_SLOTS));

export const INSPECTION = v.object({
  tick: finite,
  state: v.record(v.string(), v.unknown()),
  events: v.array(v.fallback(cut(MAX_NAME_LENGTH), "")),
});

export const DEBUG_TOTALS = v.object({
  ticks: v.fallback(finite, 0),
  events: v.fallback(finite, 0),
  readings: v.fallback(table(v.fallback(v.number(), NaN)), {}),
});

export const SEARCHED = v.object({
  done: v.boolean(),
  value: v.object({
    answer: v.picklist(ANSWERS),
    tick: finite,
    line: v.optional(v.object({
      recording: v.array(v.object({ tick: finite, input: INPUTS.item })),
      score: v.fallback(finite, 0),
    })),
    fault: v.optional(FAULT),
  }),
});

/** Two UTF-16 units: enough to tell whether the character before them has ended. */
const LOOKAHEAD = 2;

/** The sandbox cuts a long line wherever its limit falls, so the end is cut again here. */
const logLine = v.pipe(
  v.string(),
  v.transform((line) =>
    line.length > MAX_LINE_LENGTH ? shorten(line, MAX_LINE_LENGTH - LOOKAHEAD) : line
  ),
);

export const NOTE = v.union([
  v.object({ tick: finite, plugin: cut(MAX_NAME_LENGTH), log: logLine }),
  v.object({
    size: v.object({
      plugin: word,
      tick: finite,
      bytes: finite,
      largest: cut(MAX_NAME_LENGTH),
      depth: finite,
      cyclic: v.boolean(),
    }),
  }),
  FAULT,
]);

/** Throws one plain sentence unless the data has this shape. */
export function read<Shape extends v.GenericSchema>(
  shape: Shape,
  data: unknown,
): v.InferOutput<Shape> {
  const { success, output, issues } = v.safeParse(shape, data, { abortEarly: true });
  if (success) return output;
  const clause = describeIssue(issues[0], (text) => JSON.stringify(excerpt(text)));
  throw new Error(`${clause[0].toUpperCase()}${clause.slice(1)}.`);
}
