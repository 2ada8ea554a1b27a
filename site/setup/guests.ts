/** From sources to plugins: what each guest says about itself, and the run that they make. */

import type { Plugin } from "../../core/plugin.ts";
import {
  type Guest,
  type GuestPlugin,
  isGuest,
  type Sandbox,
  type SandboxSetup,
} from "../../core/sandbox/sandbox.ts";
import type { Setup } from "../../core/setup.ts";
import type { Parcel } from "../../core/share/mod.ts";
import { EXAMPLES, GAMES, PLUGINS } from "../../plugins/mod.ts";
import { type LineUp, loadLineUp } from "./line-up.ts";
import { UsageError } from "./usage-error.ts";

export interface Sources extends Parcel {
  /** The files beside the guests that they seem to import. The sandbox knows which they really do. */
  readonly library: readonly Guest[];
}

export interface Guests {
  /** Those that the arguments named. */
  readonly named: readonly GuestPlugin[];
  /** The same, after each one that they import. */
  readonly all: readonly GuestPlugin[];
}

export async function meetGuests(
  { guests, library }: Sources,
  host: Pick<Sandbox, "describe">,
): Promise<Guests> {
  const named = guests.length > 0 ? await host.describe(guests, library) : [];
  const files = new Set(named.flatMap(({ imports }) => imports));
  const imported = library.filter(({ file }) => files.has(file));
  const all = [...imported.length > 0 ? await host.describe(imported, guests) : [], ...named];

  for (const plugin of all) {
    const { name, guest } = plugin;
    if (isReserved(name)) {
      throw new UsageError(`${guest.file}: The name "${name}" belongs to a built-in plugin.`);
    }
    const first = all.find((other) => other.name === name) ?? plugin;
    if (first !== plugin) {
      throw new UsageError(`${first.guest.file} and ${guest.file} are both called "${name}".`);
    }
  }
  return { named, all };
}

/** An example's name is free to take, since people start from a copy of one. */
export function isReserved(name: string): boolean {
  return Object.hasOwn(PLUGINS, name) && !EXAMPLES.includes(name);
}

/** The plugins of a run that has these guests in it. Flags overrule what a link asks for. */
export function lineUpWith(
  { game, builtIn }: Sources,
  { named, all }: Guests,
  flags: Pick<LineUp, "game" | "plugin" | "without"> = { plugin: [], without: [] },
): Promise<Plugin[]> {
  const unknown = [...builtIn ?? [], ...game ? [game] : []].find((name) =>
    !Object.hasOwn({ ...PLUGINS, ...GAMES }, name) && !all.some((guest) => guest.name === name)
  );
  if (unknown) throw new UsageError(`The link needs "${unknown}", which is not here. Update dino.`);

  const clash = named.find(({ name }) => flags.plugin.includes(name));
  if (clash) {
    throw new UsageError(`${clash.guest.file} and an example are both called "${clash.name}".`);
  }

  const changesGame = flags.game !== undefined && game !== undefined && flags.game !== game;
  const guests = named.map(({ name }) => name).filter((name) => !flags.without.includes(name));
  return loadLineUp({
    game: flags.game ?? game,
    builtIn: changesGame ? undefined : builtIn,
    plugin: [...flags.plugin, ...guests],
    without: flags.without,
    guests: all,
  });
}

/** A setup of manifests, as the sandbox takes it. */
export function forSandbox({ plugins, seed, tuning }: Setup, { all }: Guests): SandboxSetup {
  return {
    plugins: plugins.map((plugin) => isGuest(plugin) ? plugin.guest : plugin.name),
    library: all.filter((plugin) => !plugins.includes(plugin)).map(({ guest }) => guest),
    seed,
    tuning,
  };
}
