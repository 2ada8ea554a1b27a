/** A fresh instance with a setup's plugins in it, ready to be started or checked. */
import * as v from "valibot";
import { describeUnknown } from "../../suggest.ts";
import type { InnerSetup, RuntimeBundle } from "../protocol.ts";
import type { SandboxSetup, SandboxWatchers } from "../sandbox.ts";
import { createLoadedGuests, type LoadedGuests } from "./guests.ts";
import type { Instance } from "./instance.ts";
import { NOTE } from "./schemas.ts";

/** Where instances come from. */
export interface WorkerPool {
  readonly runtime: RuntimeBundle;
  /** An instance in which no guest has run, with these built-in plugins installed. */
  take(builtIn: readonly string[]): Instance;
  onStall(files: readonly string[]): void;
}

export interface LoadedInstance {
  readonly instance: Instance;
  readonly loaded: LoadedGuests;
  readonly setup: InnerSetup;
}

export async function loadInstance(
  pool: WorkerPool,
  { plugins, library, seed, tuning, revisions, saves }: SandboxSetup,
  watchers: SandboxWatchers = {},
): Promise<LoadedInstance> {
  const { importMap, remixable } = pool.runtime;
  const known = Object.keys(importMap).flatMap((specifier) =>
    /^dino\/([^/]+)$/.exec(specifier)?.[1] ?? []
  );
  const builtIn = plugins.filter((plugin) => typeof plugin === "string");
  const unknown = builtIn.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(describeUnknown("plugin", unknown, known));

  const guests = plugins.filter((plugin) => typeof plugin !== "string");
  const loaded = createLoadedGuests(pool.runtime, guests, library);
  const instance = pool.take(builtIn);
  instance.onStall = (guest) =>
    pool.onStall(guest === undefined ? [] : [loaded.ownerOf(guest).file]);
  instance.onNote = (json) => {
    const { success, output: note } = v.safeParse(NOTE, JSON.parse(json));
    if (!success) return instance.discard("It reported something that cannot be read.");
    if ("size" in note) loaded.sizes.set(note.size.plugin, note.size);
    else if ("log" in note) watchers.onLog?.(note);
    else watchers.onFault?.(loaded.explain(note));
  };
  await loaded.load(instance).catch((error) => {
    instance.close();
    throw error;
  });

  const replaced = loaded.manifests.map(({ name }) => name).filter((name) =>
    remixable.includes(name)
  );
  const keys = plugins
    .map((plugin) => typeof plugin === "string" ? plugin : guests.indexOf(plugin))
    .filter((key) => typeof key === "number" || !replaced.includes(key));
  return { instance, loaded, setup: { plugins: keys, seed, tuning, revisions, saves } };
}
