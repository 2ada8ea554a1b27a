/** Turns a guest's default export into data, or says plainly why it is no plugin. */
import { skin } from "../../frame/skin.ts";
import { type Knob, resolveTuning } from "../../kernel/tuning.ts";
import type { Plugin } from "../../plugin.ts";
import { suggest } from "../../suggest.ts";

const FUNCTIONS = [
  ...["state", "init", "preUpdate", "update", "postUpdate", "draw", "shutdown"],
  ...["warning", "outcome", "setbacks", "players"],
];
const LISTS = ["requires", "before", "after", "adds"];
const VALUES = [
  ...["name", "title", "description", "author", "version", "revision", "cosmetic"],
  ...["field", "pointer", "raceable", "actions", "tuning", "presets"],
];
/**
 * The keys of the first release. It let a plugin have other keys of its own, such as `model` or
 * `save: 3`, so a key that was added since is neither suggested nor refused for its type.
 */
const KEYS = [...FUNCTIONS, ...LISTS, ...VALUES];

/** A whole-number knob with no more values than this may be what picks the number of players. */
const FEW_VALUES = 8;

/** Checks what JSON cannot carry. The host checks the rest. */
export function assertPlugin(exported: unknown): asserts exported is Plugin {
  if (typeof exported !== "object" || !exported) {
    const problem = exported === undefined ? "It has no default export" : "Its export is no plugin";
    throw new Error(`${problem}. Write: export default definePlugin({ name: "my-mod" });`);
  }
  for (const [key, value] of Object.entries(exported)) {
    const meant = !KEYS.includes(key) && suggest(key, KEYS);
    if (meant) throw new Error(`A plugin has no "${key}". Did you mean "${meant}"?`);
    if (value === undefined) continue;
    if (FUNCTIONS.includes(key) && typeof value !== "function") {
      throw new Error(`Its "${key}" must be a function.`);
    }
    if (LISTS.includes(key) && !(Array.isArray(value) && value.every(Boolean))) {
      throw new Error(`Its "${key}" must be a list in square brackets, with nothing missing.`);
    }
    if (key === "requires" && value.some((each: unknown) => typeof each !== "object")) {
      throw new Error(`Its "requires" must list plugins that it imports, not their names.`);
    }
  }
}

export function describe(plugin: Plugin): object {
  return { ...outline(plugin, [], new Set()), skins: skinsOf(plugin) };
}

/**
 * A plugin that is reached by two paths lists its own requirements only the first time. Otherwise
 * each plugin in a stack could double the size of the next one's manifest.
 */
function outline(plugin: Plugin, dependants: readonly Plugin[], seen: Set<Plugin>): object {
  if (dependants.includes(plugin)) throw new Error(`"${plugin.name}" requires itself.`);
  const requires = seen.has(plugin) ? undefined : plugin.requires;
  seen.add(plugin);
  const names = (list: Plugin["after"]) =>
    list?.map((each) => typeof each === "string" ? each : each.name);
  return {
    ...Object.fromEntries(VALUES.map((key) => [key, Reflect.get(plugin, key)])),
    titleScreen: plugin.titleScreen === true || undefined,
    hasSave: typeof plugin.save === "function",
    requires: requires?.map((each) => outline(each, [...dependants, plugin], seen)),
    before: names(plugin.before),
    after: names(plugin.after),
    playerCounts: tabulatePlayers(plugin),
  };
}

function skinsOf({ adds = [] }: Plugin): unknown[] {
  return adds.filter(({ slot }) => slot === skin.slot).map(({ value }) => value);
}

/** `players` cannot leave, so it is asked about the defaults and about each single change. */
function tabulatePlayers(plugin: Plugin): object | undefined {
  if (!plugin.players) return undefined;
  const defaults = resolveTuning(plugin);
  const usual = plugin.players(defaults);
  const changes = Object.entries(plugin.tuning ?? {}).flatMap(([key, knob]) =>
    valuesOf(knob).map((value) => ({
      key,
      value,
      players: plugin.players?.({ ...defaults, [key]: value }),
    }))
  );
  return { usual, exceptions: changes.filter(({ players }) => players !== usual) };
}

function valuesOf(knob: Knob): readonly (string | number)[] {
  if ("choices" in knob) return knob.choices;
  const length = knob.max - knob.min + 1;
  return length <= FEW_VALUES ? Array.from({ length }, (_, step) => knob.min + step) : [];
}
