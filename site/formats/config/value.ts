/** Reads one typed value, against the declaration of its key. */
import { type Knob, type NumberKnob, tuningProblem } from "../../../core/kernel/mod.ts";
import { suggest } from "../../../core/suggest.ts";
import { excerpt } from "../../../core/text.ts";
import type { Entry } from "./entry.ts";
import { ConfigError } from "./error.ts";
import { findName } from "./names.ts";

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** 1,800 is eighteen hundred in London, and a little under two in Paris. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
/** Thousands in groups, then any fraction after a mark of another kind: 1 800,5 or 1,800.5. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([ ,.'_])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/** The value that an entry gives to a key, or a `ConfigError` that says what is allowed. */
export function readValue(key: string, knob: Knob, { value: typed, line }: Entry): number | string {
  const value = "choices" in knob
    ? findName(typed, knob.choices)
    : readNumber(key, withoutUnit(typed.trim(), knob), line);
  if (value !== undefined && !tuningProblem(knob, value)) return value;

  const nearest = "choices" in knob && suggest(typed, knob.choices);
  const advice = nearest ? ` Did you mean "${nearest}"?` : "";
  const shown = typeof value === "number" ? excerpt(typed) : `"${excerpt(typed)}"`;
  const problem = typed ? `is ${shown}` : "has no value";
  throw new ConfigError(
    `"${key}" ${problem}, and must be ${describeAllowed(knob)}.${advice}`,
    line,
  );
}

/** What a key takes, such as `a number from 0 to 60 s`. */
export function describeAllowed(knob: Knob): string {
  if ("choices" in knob) return `one of ${knob.choices.join(", ")}`;
  const { min, max, step, unit } = knob;
  return `a ${step === 1 ? "whole " : ""}number from ${min} to ${max}${unit ? ` ${unit}` : ""}`;
}

function withoutUnit(text: string, { unit }: NumberKnob): string {
  return unit && !PLAIN.test(text) && text.endsWith(unit)
    ? text.slice(0, -unit.length).trim()
    : text;
}

/** A lone point is always a decimal point, as it is in the files that we write. */
function readNumber(key: string, text: string, line: number): number | undefined {
  if (PLAIN.test(text)) return Number(text);
  if (AMBIGUOUS.test(text)) {
    const [large, small] = ["", "."].map((mark) => Number(text.replace(",", mark)));
    const remedy = `Write ${large} or ${small}.`;
    throw new ConfigError(`"${key}" is ${text}, which can be read in two ways. ${remedy}`, line);
  }
  const separator = GROUPED.exec(text)?.[1];
  const plain = (separator ? text.replaceAll(separator, "") : text).replace(",", ".");
  return PLAIN.test(plain) ? Number(plain) : undefined;
}
