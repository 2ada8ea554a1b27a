/** A fresh instance with a setup's plugins in it, ready to be started or checked. */
import * as v from "valibot";
import { describeUnknown } from "../../suggest.ts";
import type { Firmware, InnerSetup } from "../protocol.ts";
import type { SandboxSetup, SandboxWatchers } from "../sandbox.ts";
import { type Cast, createCast } from "./cast.ts";
import type { Instance } from "./instance.ts";
import { NOTE } from "./shapes.ts";

/** Where instances come from. */
export interface Supply {
  readonly firmware: Firmware;
  /** An instance in which no guest has run, with these built-in plugins installed. */
  take(builtIn: readonly string[]): Instance;
  onStall(files: readonly string[]): void;
}

export interface Session {
  readonly instance: Instance;
  readonly cast: Cast;
  readonly setup: InnerSetup;
}

export async function openSession(
  supply: Supply,
  { plugins, library, seed, tuning, revisions }: SandboxSetup,
  watchers: SandboxWatchers = {},
): Promise<Session> {
  const { doors, examples } = supply.firmware;
  const known = Object.keys(doors).flatMap((door) => /^dino\/([^/]+)$/.exec(door)?.[1] ?? []);
  const builtIn = plugins.filter((plugin) => typeof plugin === "string");
  const unknown = builtIn.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(describeUnknown("plugin", unknown, known));

  const guests = plugins.filter((plugin) => typeof plugin !== "string");
  const cast = createCast(guests, library);
  const instance = supply.take(builtIn);
  instance.onStall = (guest) =>
    supply.onStall(guest === undefined ? [] : [cast.guests[guest].file]);
  instance.onNote = (json) => {
    const { success, output: note } = v.safeParse(NOTE, JSON.parse(json));
    if (!success) return instance.discard("It reported something that cannot be read.");
    if ("size" in note) cast.sizes.set(note.size.plugin, note.size);
    else if ("log" in note) watchers.onLog?.(note);
    else watchers.onFault?.({ ...note, place: cast.locate(note.place) });
  };
  await cast.load(instance).catch((error) => {
    instance.close();
    throw error;
  });

  const replaced = cast.manifests.map(({ name }) => name).filter((name) => examples.includes(name));
  const keys = plugins
    .map((plugin) => typeof plugin === "string" ? plugin : guests.indexOf(plugin))
    .filter((key) => typeof key === "number" || !replaced.includes(key));
  return { instance, cast, setup: { plugins: keys, seed, tuning, revisions } };
}
