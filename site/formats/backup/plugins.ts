/** Kept plugins. A manifest in a backup has not come from the sandbox, so it is checked here. */
import * as v from "valibot";
import type { Plugin } from "../../../core/mod.ts";
import { type GuestPlugin, MANIFEST, SKINS } from "../../../core/sandbox/mod.ts";
import { DataFilesSchema, FILE_NAME } from "../share/mod.ts";

const file = v.pipe(
  v.string(),
  v.regex(FILE_NAME, "up to 100 letters, digits, dots, hyphens and underscores"),
);

const FIELDS = {
  ...v.omit(MANIFEST, ["playerCounts"]).entries,
  requires: v.optional(v.array(v.lazy(() => REQUIREMENT))),
};

const REQUIREMENT: v.GenericSchema<unknown, Plugin> = v.object(FIELDS);

/** It throws, as `defineSprite` and `defineSound` do, for an asset that is out of bounds. */
const GUEST_PLUGIN: v.GenericSchema<unknown, GuestPlugin> = v.object({
  ...FIELDS,
  adds: v.optional(v.array(v.object({ slot: v.literal("skin"), value: SKINS.entries.skins.item }))),
  guest: v.object({ file, source: v.string(), files: DataFilesSchema }),
  imports: v.array(file),
});

export interface PluginVersion {
  readonly plugin: GuestPlugin;
  /** When it was kept, in milliseconds since 1970. */
  readonly keptAt: number;
}

export interface PluginVersions {
  readonly kept: readonly PluginVersion[];
  /** The versions that were replaced or removed. */
  readonly earlier: readonly PluginVersion[];
}

const VERSIONS = v.array(v.object({ keptAt: v.number(), plugin: GUEST_PLUGIN }));
export const PLUGIN_VERSIONS = v.object({ kept: VERSIONS, earlier: VERSIONS });
