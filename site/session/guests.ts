/** From guests' sources to their manifests. */
import type { Guest, GuestPlugin } from "../../core/guest.ts";
import type { Sandbox } from "../../core/sandbox/mod.ts";
import { t } from "../languages/mod.ts";
import { isReserved } from "./catalogue.ts";
import { MixError } from "./error.ts";

export interface DescribedGuests {
  /** Those that were asked about. */
  readonly named: readonly GuestPlugin[];
  /** The same, after each one that they import. */
  readonly all: readonly GuestPlugin[];
}

/**
 * Reads the manifests in the sandbox, which is opened only if there are any. `importable` is what
 * else they may import. A data file in either list joins the guests that import it.
 * Rejects with a `GuestError` if one fails, or a `MixError` for a bad name.
 */
export async function describeGuests(
  files: readonly Guest[],
  importable: readonly Guest[],
  openSandbox: () => Pick<Sandbox, "describe"> | Promise<Pick<Sandbox, "describe">>,
): Promise<DescribedGuests> {
  if (!files.length) return { named: [], all: [] };
  // The play screen reaches this file, and its controls must not wait for the tokenizer.
  const { groupFiles } = await import("../../core/data-files.ts");
  const beside = importable.filter(({ file }) => !files.some((each) => each.file === file));
  const guests = groupFiles(files, beside);
  const sandbox = await openSandbox();
  const others = groupFiles(beside, files);
  const named = await sandbox.describe(guests, others);
  const needed = new Set(named.flatMap(({ imports }) => imports));
  const imported = others.filter(({ file }) => needed.has(file));
  const all = [...imported.length ? await sandbox.describe(imported, guests) : [], ...named];

  for (const plugin of all) {
    const { name, guest } = plugin;
    if (isReserved(name)) {
      throw new MixError(
        t('{file}: The name "{name}" belongs to a built-in plugin.', { file: guest.file, name }),
      );
    }
    const first = all.find((other) => other.name === name) ?? plugin;
    if (first !== plugin) {
      throw new MixError(
        t('{first} and {second} are both called "{name}".', {
          first: first.guest.file,
          second: guest.file,
          name,
        }),
      );
    }
  }
  return { named, all };
}

/** These guests, after each of the `known` ones that they import. */
export function withImports(
  guests: readonly GuestPlugin[],
  known: readonly GuestPlugin[],
): GuestPlugin[] {
  const missing = new Set(guests.flatMap(({ imports }) => imports));
  for (const { guest } of guests) missing.delete(guest.file);
  return [...known.filter(({ guest }) => missing.has(guest.file)), ...guests];
}

/**
 * The kept guests that can be chosen by themselves. A project's own copy of a built-in mod comes
 * only with that project, or one remix would take the built-in's place in each list of mods.
 */
export function choosableGuests(
  kept: readonly GuestPlugin[],
  builtInNames: readonly string[],
): GuestPlugin[] {
  const imported = new Set(kept.flatMap(({ imports }) => imports));
  return kept.filter(({ name, guest }) =>
    !builtInNames.includes(name) || !imported.has(guest.file)
  );
}
