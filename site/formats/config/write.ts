/** Writes tuning as a `config.ini` that explains itself. */
import type { Knob, TuningValues } from "../../../core/kernel/mod.ts";
import type { Plugin } from "../../../core/mod.ts";
import type { Tuning } from "../../../core/setup.ts";
import { describeAllowed } from "./value.ts";

const PREAMBLE = [
  "; Tuning for Dino Arcade. Import it in the app, or run: dino sim --config config.ini",
  '; A line that starts with ";" is a comment. To change such a key, take its ";" away.',
].join("\n");

/** Lists each key of each plugin. Those that `tuning` leaves out are comments, at their defaults. */
export function writeConfig(plugins: readonly Plugin[], tuning: Tuning): string {
  const sections = plugins.flatMap((plugin) => writeSection(plugin, tuning[plugin.name] ?? {}));
  return `${[PREAMBLE, ...sections].join("\n\n")}\n`;
}

function writeSection({ name, tuning = {} }: Plugin, chosen: TuningValues): string[] {
  const keys = Object.entries(tuning).map(([key, knob]) => writeKey(key, knob, chosen));
  return keys.length ? [`[${quote(name)}]`, ...keys] : [];
}

function writeKey(key: string, knob: Knob, chosen: TuningValues): string {
  const isSet = Object.hasOwn(chosen, key);
  const assignment = `${quote(key)} = ${quote(`${isSet ? chosen[key] : knob.default}`)}`;
  return [
    ...(knob.help ? [comment(knob.help)] : []),
    comment(`Takes ${describeAllowed(knob)}. The default is ${knob.default}.`),
    isSet ? assignment : comment(assignment),
  ].join("\n");
}

/** A plugin's help stays on its one line, and cannot become a key. */
function comment(text: string): string {
  return `; ${text.replace(/[\s\p{Cc}]+/gu, " ")}`;
}

/** Quotes all but a plain word or number, and escapes whatever reading would change. */
function quote(text: string): string {
  if (/^[\w.+-]+$/.test(text)) return text;
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[^ -~]|\]|(?<= ) /g, escape);
}
