/** One edition of a plugin, as the database holds it. */
import * as v from "valibot";
import type { GuestPlugin } from "../../../../core/sandbox/mod.ts";

export interface Version {
  readonly plugin: GuestPlugin;
  /** When it was kept, in milliseconds since 1970. */
  readonly keptAt: number;
}

/** All that a library holds. */
export interface Holdings {
  readonly kept: readonly Version[];
  /** The versions that were replaced or removed. */
  readonly earlier: readonly Version[];
}

const text = v.optional(v.string());

/** Enough to notice damage. A manifest is checked in full once, before it is ever stored. */
const OUTLINE = v.object({
  keptAt: v.number(),
  plugin: v.object({
    name: v.string(),
    title: text,
    description: text,
    requires: v.optional(v.array(v.object({ name: v.string() }))),
    guest: v.object({ file: v.string(), source: v.string() }),
    imports: v.array(v.string()),
  }),
});

export function isVersion(value: unknown): value is Version {
  return v.is(OUTLINE, value);
}

/** A manifest's `players` is a function, which cannot be stored. A run's plan gives the count. */
export function versionOf(plugin: GuestPlugin, keptAt: number): Version {
  return { plugin: JSON.parse(JSON.stringify(plugin)), keptAt };
}

export function sameCode({ plugin: a }: Version, { plugin: b }: Version): boolean {
  return a.name === b.name && a.guest.source === b.guest.source;
}
