/**
 * Which version of a format something needs. What the first release can play is written as version
 * 1, so that a friend who has not updated can open it. The rest is version 2, so that their app says
 * "update". Source is read and never run, so code that hides what it uses can pass for version 1.
 */
import type { Guest } from "../../../core/guest.ts";
import { type Import, importsIn, tokenize } from "../../../core/tokens.ts";
import firstExports from "./exports-1.json" with { type: "json" };
import { outline, type Text, type Use } from "./outline.ts";

export const LATEST_VERSION = 2;

/** Frozen: each module of the first release, and what it exported. */
const FIRST_EXPORTS = new Map(
  Object.entries(firstExports).map(([specifier, names]) => [specifier, names.split(" ")]),
);

const DIRECTION = /^"(left|right|up|down)$/;
const NEW_HOOKS = ["save", "modal", "resultLine"];
const NEW_OF_PEN = ["map", "polygon", "outline", "clip", "tint", "paused"];
const NEW_OF_TEXT_STYLE = ["width", "turn", "translate"];
const NEW_OF_GAME = ["burst", "shake", "playSong", "stopSong", "waiting"];
/** The first release draws these black. They are ordinary words too, so it matters where they are. */
const NEW_COLOURS = ["forest", "ice", "mist"];
const HOLDS_COLOURS = /^look$|palette|colou?r/i;
/** A string that is given to any other method of the pen is a colour, or a layer. */
const TAKES_WORDS = ["text", "key"];
/** Members and globals whose names are rare enough to tell by, unless the guest defines them itself. */
const NEW_NAMES = [
  ...["playSong", "stopSong", "lastHitBy"],
  ...["pointerPressed", "pointerReleased", "pointerStart", "pointerEnd"],
  ...["structuredClone", "atob", "btoa", "queueMicrotask", "TextDecoder", "TextEncoder"],
];

export interface Contents {
  readonly guests: readonly Guest[];
  readonly game?: string;
  /** The names of the built-in plugins that it lists. */
  readonly builtIn?: readonly string[];
}

export function versionNeeded({ guests, game, builtIn = [] }: Contents): 1 | 2 {
  const isNew = (name: string) => !FIRST_EXPORTS.has(`dino/${name}`);
  // Where there are guests, the game may be one of them.
  const names = game === undefined || guests.length ? builtIn : [game, ...builtIn];
  const needsMore = names.some(isNew) ||
    guests.some(({ source, files }) => files?.length || usesNewApi(tokenize(source)));
  return needsMore ? 2 : 1;
}

function usesNewApi(tokens: readonly string[]): boolean {
  const { keys, members, texts, passed, pens, games } = outline(tokens);
  const isOwn = (name: string) =>
    keys.some((key) => key.name === name && key.next !== "," && key.next !== "}") ||
    tokens.some((token, at) =>
      token === name &&
      (tokens[at - 1] === "function" || (tokens[at + 1] === "=" && tokens[at + 2] !== "="))
    );
  const isText = (call?: Use) => call?.name === "text" && pens.has(call.of);
  const styles = new Set(passed.filter(({ to }) => isText(to)).map(({ name }) => name));
  const isNewMember = ({ name, of }: Use) =>
    (pens.has(of) && NEW_OF_PEN.includes(name)) || (games.has(of) && NEW_OF_GAME.includes(name)) ||
    (of === "input" && NEW_NAMES.includes(name));
  const isColour = ({ label, within }: Text) =>
    [label, within?.label].some((name) => name && HOLDS_COLOURS.test(name)) ||
    (within?.call && pens.has(within.call.of) && !TAKES_WORDS.includes(within.call.name));
  const colours = texts.filter(isColour).map(({ text }) => text);

  return importsIn(tokens).some((each) => isNewImport(each, members)) ||
    members.some(isNewMember) ||
    NEW_COLOURS.some((name) => colours.includes(name)) ||
    NEW_NAMES.some((name) => tokens.includes(name) && !isOwn(name)) ||
    keys.some(({ name, next, value, within }) => {
      if (within.isPlugin && name === "titleScreen") return next !== ":" || value === "true";
      if (within.isPlugin) return NEW_HOOKS.includes(name) && (next !== ":" || !isLiteral(value));
      if (name === "offsets") return within.label === "skin";
      if (NEW_OF_TEXT_STYLE.includes(name)) return isText(within.call) || styles.has(within.label);
      return (name === "pad" || name === "swipe") && within.isAction &&
        (DIRECTION.test(value) || !isLiteral(value));
    });
}

function isLiteral(token: string): boolean {
  return /^(["\d[{-]|(true|false|null|undefined)$)/.test(token);
}

function isNewImport({ specifier, clause }: Import, members: readonly Use[]): boolean {
  // Types are stripped before anything is imported.
  if (!/^dino(\/|$)/.test(specifier) || clause[0] === "type") return false;
  const known = FIRST_EXPORTS.get(specifier);
  if (!known) return true;
  const namespace = clause.includes("*") && clause.at(-1);
  const list = clause.includes("{") ? clause.slice(clause.indexOf("{")) : [];
  const names = namespace
    ? members.filter(({ of }) => of === namespace).map(({ name }) => name)
    : list.filter((token, at) => /^[{,]$/.test(list[at - 1]) && !/^(type|\})$/.test(token));
  return names.some((name) => !known.includes(name));
}
