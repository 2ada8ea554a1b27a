/** Tuning is declared once. Defaults, validation, config keys and sliders all come from that. */
import { quote } from "./fault.ts";
import { refuse } from "./order.ts";

/** A number that people may change, within a range. */
export interface NumberKnob {
  /** What menus call it. Default: its key, as words. */
  readonly title?: string;
  /** Its value unless someone changes it. */
  readonly default: number;
  /** The lowest value allowed. */
  readonly min: number;
  /** The highest value allowed. */
  readonly max: number;
  /** Set it to 1 to allow only whole numbers. */
  readonly step?: number;
  /** Shown after the value, such as `units/s`. */
  readonly unit?: string;
  /** One line that says what it does. */
  readonly help?: string;
}

/** One of a few words. */
export interface ChoiceKnob {
  /** What menus call it. Default: its key, as words. */
  readonly title?: string;
  /** Its value unless someone changes it. */
  readonly default: string;
  /** The words that it may be. */
  readonly choices: readonly string[];
  /** What menus call each choice. Default: the choice, as words. */
  readonly choiceTitles?: Readonly<Record<string, string>>;
  /** One line that says what it does. */
  readonly help?: string;
}

/** The declaration of one tuning key. */
export type Knob = NumberKnob | ChoiceKnob;
export type Knobs = Readonly<Record<string, Knob>>;

/** Values for some or all of one plugin's tuning keys. */
export type TuningValues = Readonly<Record<string, number | string>>;

/** The type of `state.tuning`, for these declarations. */
export type TuningOf<Declared extends Knobs> = {
  -readonly [Key in keyof Declared]: Declared[Key] extends ChoiceKnob
    ? Declared[Key]["choices"][number]
    : number;
};

/** What is wrong with a value, as the end of a sentence about its key, if anything is. */
export function tuningProblem(knob: Knob, value: number | string): string | undefined {
  if ("choices" in knob) {
    if (knob.choices.includes(`${value}`)) return undefined;
    return `is ${quote(value)}, and must be one of ${knob.choices.join(", ")}`;
  }
  const { min, max, step } = knob;
  const whole = step === 1;
  const fits = typeof value === "number" && value >= min && value <= max && !(whole && value % 1);
  if (fits) return undefined;
  return `is ${quote(value)}, and must be a ${whole ? "whole " : ""}number from ${min} to ${max}`;
}

/** The defaults with `chosen` laid over them. Throws for an unknown key or a bad value. */
export function resolveTuning(
  plugin: { readonly name: string; readonly tuning?: Knobs },
  chosen: TuningValues = {},
): TuningValues {
  const knobs = plugin.tuning ?? {};
  const tuning: Record<string, number | string> = {};
  for (const key of Object.keys({ ...knobs, ...chosen })) {
    if (!Object.hasOwn(knobs, key)) refuse(plugin, `it has no tuning key "${key}"`);
    tuning[key] = chosen[key] ?? knobs[key].default;
    const problem = tuningProblem(knobs[key], tuning[key]);
    if (problem) refuse(plugin, `its "${key}" ${problem}`);
  }
  return tuning;
}
