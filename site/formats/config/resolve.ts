/** Gives each entry to its plugin and key, and checks it. */
import type { Knobs, TuningValues } from "../../../core/kernel/mod.ts";
import type { Plugin } from "../../../core/mod.ts";
import type { Tuning } from "../../../core/setup.ts";
import type { Entry, Section } from "./entry.ts";
import { ConfigError } from "./error.ts";
import { describeUnknownName, findName } from "./names.ts";
import { readValue } from "./value.ts";

/** The key that names one of a plugin's presets, unless the plugin has such a key of its own. */
const PRESET = "preset";

/** A plugin, the keys that a file may set for it, and those that this file has set so far. */
interface Target {
  readonly plugin: Plugin;
  readonly inRun: boolean;
  readonly knobs: Knobs;
  readonly set: Map<string, { readonly value: number | string; readonly line: number }>;
}

export function resolveSections(
  sections: readonly Section[],
  plugins: readonly Plugin[],
  others: readonly Plugin[],
): Tuning {
  const absent = others.filter((other) => !plugins.some(({ name }) => name === other.name));
  const targets = [...plugins, ...absent].map((plugin): Target => (
    { plugin, inRun: plugins.includes(plugin), knobs: knobsOf(plugin), set: new Map() }
  ));
  for (const { heading, entries } of sections) {
    const named = heading && findTarget(heading.name, heading.line, targets);
    for (const entry of entries) enter(entry, ...findOwner(entry, named, targets));
  }
  const used = targets.filter(({ set }) => set.size);
  return Object.fromEntries(used.map((target) => [target.plugin.name, valuesOf(target)]));
}

function knobsOf({ tuning, presets }: Plugin): Knobs {
  const choices = Object.keys(presets ?? {});
  return { ...(choices.length > 0 && { [PRESET]: { default: choices[0], choices } }), ...tuning };
}

function findTarget(typed: string, line: number, targets: readonly Target[]): Target {
  const names = targets.map(({ plugin }) => plugin.name);
  const name = findName(typed, names);
  if (name) return targets[names.indexOf(name)];
  throw new ConfigError(describeUnknownName("plugin", typed, names), line);
}

/** The plugin and key that an entry means: in the section's plugin, or else any in the run. */
function findOwner(
  { key: typed, line }: Entry,
  named: Target | undefined,
  targets: readonly Target[],
): [Target, string] {
  const matches = (among: readonly Target[]) =>
    among.flatMap((target): [Target, string][] => {
      const keys = Object.keys(target.knobs);
      const key = findName(typed, keys) ?? findName(withoutPrefix(typed, target.plugin), keys);
      return key === undefined ? [] : [[target, key]];
    });
  const inReach = named ? [named] : targets.filter(({ inRun }) => inRun);
  const owners = matches(inReach);
  if (owners.length === 1) return owners[0];

  const candidates = owners.length ? owners : matches(targets);
  if (!candidates.length) {
    const known = inReach.flatMap(({ knobs }) => Object.keys(knobs));
    throw new ConfigError(describeUnknownName("key", typed, known), line);
  }
  const [[, key]] = candidates;
  const headings = candidates.map(([{ plugin }]) => `[${plugin.name}]`).join(" or ");
  let problem = "belongs to more than one plugin";
  if (!owners.length) problem = `is not a key of ${named ? `"${named.plugin.name}"` : "this run"}`;
  throw new ConfigError(`"${key}" ${problem}. Put it under ${headings}.`, line);
}

/** A key may name its plugin first, as in `plugin.key`. */
function withoutPrefix(typed: string, { name }: Plugin): string {
  const [prefix, ...rest] = typed.split(".");
  return findName(prefix, [name]) ? rest.join(".") : typed;
}

function enter(entry: Entry, { knobs, set }: Target, key: string): void {
  const { line } = entry;
  const value = readValue(key, knobs[key], entry);
  const earlier = set.get(key);
  if (!earlier) set.set(key, { value, line });
  else if (earlier.value !== value) {
    const clash = `"${key}" is ${value} here, but ${earlier.value} on line ${earlier.line}`;
    throw new ConfigError(`${clash}. Remove one of them.`, line);
  }
}

/** A preset lies under the file's own values, wherever in the file it is named. */
function valuesOf({ plugin, set }: Target): TuningValues {
  const values = Object.fromEntries([...set].map(([key, { value }]) => [key, value]));
  if (plugin.tuning?.[PRESET]) return values;
  const { [PRESET]: preset, ...own } = values;
  return { ...plugin.presets?.[preset]?.tuning, ...own };
}
