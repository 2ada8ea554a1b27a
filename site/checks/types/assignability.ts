/**
 * Whether a value can be of a type. Plain JavaScript's types are only guesses from first values, so
 * this is looser than the compiler: it says no only to what cannot work.
 */
import ts from "typescript";
import type { Context } from "./context.ts";
import { listOf } from "./spelling.ts";
import { isBuiltIn } from "./syntax.ts";

const { TypeFlags } = ts;
const UNKNOWN = TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Never | TypeFlags.Null |
  TypeFlags.Undefined | TypeFlags.Instantiable;

export type Kind = "number" | "string" | "boolean" | "nothing" | "function" | "list" | "object";

const KIND_WORDS: Record<Kind, string> = {
  number: "a number",
  string: "text",
  boolean: "true or false",
  nothing: "nothing",
  function: "a function",
  list: "a list",
  object: "an object",
};
/** The API's types that come from somewhere, and are not written out. */
const MADE_TYPES = new Map([
  ["GameEvent", "an event"],
  ["Plugin", "a plugin"],
  ["Subsystem", "a plugin"],
  ["Sprite", "a sprite from defineSprite"],
  ["Sound", "a sound from defineSound"],
  ["Song", "a song from defineSong"],
  ["TileMap", "a map from defineMap"],
  ["Particles", "particles from defineParticles"],
  ["Addition", "what a slot gives, such as obstacleKind({ … })"],
]);

export const isUnknown = (type: ts.Type) => !!(type.flags & UNKNOWN);
export const isMade = (type: ts.Type) =>
  MADE_TYPES.has(type.symbol?.name) && isBuiltIn(type.symbol.declarations?.[0]);
export const membersOf = (type: ts.Type) => type.isUnion() ? type.types : [type];
export const namesIn = (type: ts.Type) =>
  type.getProperties().map(({ name }) => name).filter((name) => !name.startsWith("__"));

export function kindOf({ checker }: Context, type: ts.Type): Kind {
  if (type.flags & (TypeFlags.NumberLike | TypeFlags.BigIntLike)) return "number";
  if (type.flags & TypeFlags.StringLike) return "string";
  if (type.flags & TypeFlags.BooleanLike) return "boolean";
  if (type.flags & TypeFlags.VoidLike) return "nothing";
  if (type.getCallSignatures().length) return "function";
  return checker.isArrayLikeType(type) ? "list" : "object";
}

export function typeOfField({ checker }: Context, type: ts.Type, name: string) {
  const field = type.getProperty(name);
  return field && checker.getTypeOfSymbol(field);
}

/** The fields that a type must have. An entity gets its `id` when it is spawned. */
export function requiredIn(type: ts.Type): string[] {
  return type.getProperties()
    .filter(({ flags, name }) => !(flags & ts.SymbolFlags.Optional) && name !== "id")
    .map(({ name }) => name);
}

/** The words that a type allows, if it allows only some. */
export function choicesOf(type: ts.Type): string[] {
  const members = membersOf(type);
  const words = members.filter((each) => each.isStringLiteral()).map(({ value }) => value);
  return words.length === members.length ? words : [];
}

export function mayFit(context: Context, actual: ts.Type, wanted: ts.Type): boolean {
  if (isUnknown(actual) || isUnknown(wanted)) return true;
  if (context.checker.isTypeAssignableTo(actual, wanted)) return true;
  return membersOf(actual).some((given) =>
    membersOf(wanted).some((option) => {
      const kind = kindOf(context, given);
      if (kind !== kindOf(context, option)) return false;
      if (given.isLiteral() && option.isLiteral()) return given.value === option.value;
      return kind !== "object" || missingFrom(context, given, option).length === 0;
    })
  );
}

/** The required fields that an object neither starts with nor is ever given. */
export function missingFrom({ assignments }: Context, given: ts.Type, wanted: ts.Type): string[] {
  if (given.getStringIndexType()) return [];
  const canGrow = !isMade(wanted) && !isMade(given);
  return requiredIn(wanted)
    .filter((name) => !given.getProperty(name) && !(canGrow && assignments.has(name)));
}

/** In a few plain words, such as "a number or text". */
export function describeType(context: Context, type: ts.Type): string {
  const words = membersOf(type).map((each) => {
    if (isMade(each)) return MADE_TYPES.get(each.symbol.name) ?? "";
    return KIND_WORDS[kindOf(context, each)];
  });
  return listOf([...new Set(words)], "or");
}
