/** Reads a sound from its definition, and makes the edits that turn it into another. */
import { defineSound, type Sound } from "../../../../../../core/frame/mod.ts";
import { type Edit, editOf, insertItem, replace, setProperties } from "../edits.ts";
import {
  follow,
  isList,
  isString,
  itemsOf,
  numberOf,
  ownPropertiesOf,
  propertiesOf,
  stringOf,
  type Value,
} from "../literal.ts";

/** What the editor changes. A sound's name and channel stay the author's. */
export type Tone = Pick<Sound, "wave" | "pitch" | "slide" | "seconds" | "volume" | "vibrate">;

const PLAIN: Tone = defineSound({ pitch: 440 });
const KEYS = ["wave", "pitch", "slide", "seconds", "volume", "vibrate"] as const;

/** Throws if it is computed, or if the engine would refuse it. */
export function readSound(definition: Value): Sound {
  const properties = propertiesOf(definition);
  const written = KEYS.flatMap((key): [string, unknown][] => {
    const value = properties.get(key);
    if (!value) return [];
    if (isList(value)) return [[key, itemsOf(value).map(numberOf)]];
    return [[key, isString(value) ? stringOf(value) : numberOf(value)]];
  });
  // The engine checks each value, and has the words for a wrong or a missing one.
  return defineSound({ pitch: [], ...Object.fromEntries(written) });
}

function codeOf(value: Tone[keyof Tone]): string {
  if (typeof value !== "object") return JSON.stringify(value);
  return value.length === 1 ? String(value[0]) : `[${value.join(", ")}]`;
}

/** Two sounds that are heard alike have the same code. */
export function objectOf(tone: Tone): string {
  const keys = KEYS.filter((key) => key === "pitch" || tone[key] !== PLAIN[key]);
  return `{ ${keys.map((key) => `${key}: ${codeOf(tone[key])}`).join(", ")} }`;
}

/** A value that is a name is changed at its `const`. One that a `...` brings is overridden here. */
export function changeSound(definition: Value, changes: Partial<Tone>): Edit[] {
  const old = readSound(definition);
  const own = ownPropertiesOf(definition);
  const edits: Edit[] = [];
  const added: Record<string, string> = {};
  const changed = new Set<string>();

  /** Two properties may name one `const`, which can take only one new value. */
  function set(written: Value, code: string): Edit[] {
    const target = follow(written);
    const place = `${target.module.file} ${target.node.from}`;
    if (changed.has(place)) return replace(written, code);
    changed.add(place);
    return replace(target, code);
  }

  function setNotes(list: Value, pitch: readonly number[]): Edit[] {
    const items = itemsOf(list);
    const kept = items.slice(0, pitch.length);
    const edits = kept.flatMap((item, i) =>
      pitch[i] === old.pitch[i] ? [] : replace(item, String(pitch[i]))
    );
    const more = pitch.slice(items.length).join(", ");
    if (more) return [...edits, ...insertItem(list, items.length, more)];
    const [{ module, node }, last] = [kept[kept.length - 1], items[items.length - 1]];
    return kept.includes(last) ? edits : [...edits, editOf(module, node.to, last.node.to, "")];
  }

  for (const key of KEYS) {
    const [value, written] = [changes[key], own.get(key)];
    if (value === undefined || codeOf(value) === codeOf(old[key])) continue;
    if (!written) added[key] = codeOf(value);
    else if (typeof value !== "object") edits.push(...set(written, codeOf(value)));
    else if (isList(written)) edits.push(...setNotes(written, value));
    // A `const` that others read as one number must not become a list.
    else edits.push(...(value.length > 1 ? replace : set)(written, codeOf(value)));
  }
  return [...edits, ...setProperties(definition, added)];
}
