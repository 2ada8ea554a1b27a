/** Works out what a parcel holds, and how to play it or keep it. */
import { skinsOf } from "../../../core/assets/mod.ts";
import type { GuestPlugin } from "../../../core/sandbox/sandbox.ts";
import type { Parcel } from "../../../core/share/mod.ts";
import type { Arcade } from "../arcade.ts";
import { createCatalogue, isReserved } from "../catalogue.ts";
import { needsOf } from "../line-up.ts";
import type { Visit } from "../visit.ts";

/** Reads the guests' manifests in the sandbox, and plans a visit. It throws if that cannot be. */
export async function unpack(arcade: Arcade, parcel: Parcel): Promise<Visit> {
  const { booted, library, launcher, settings } = arcade;
  const sent = new Set(parcel.guests.map(({ file }) => file));
  const own = library.list().map(({ guest }) => guest).filter(({ file }) => !sent.has(file));
  const guests = sent.size ? await (await launcher.sandbox()).describe(parcel.guests, own) : [];
  guests.forEach(({ name }, index) => {
    if (isReserved(name, booted.catalogue.GAMES)) {
      throw new Error(`The name "${name}" belongs to a built-in plugin.`);
    }
    if (guests.findIndex((other) => other.name === name) < index) {
      throw new Error(`Two different plugins in it are both called "${name}".`);
    }
  });

  const { games, names, load } = createCatalogue(booted.catalogue, [...library.list(), ...guests]);
  const { builtIn = [] } = parcel;
  const unknown = [parcel.game ?? [], builtIn].flat().find((name) => !names.includes(name));
  if (unknown) throw new Error(`It needs "${unknown}", which is not here. Update the app.`);

  const asked = [...await Promise.all(builtIn.map(load)), ...guests];
  const plugins = [...asked, ...asked.flatMap(needsOf)];
  const game = parcel.game ?? plugins.find(({ field }) => field)?.name ??
    arcade.rules.plugins[0].name;
  if (!Object.hasOwn(games, game)) throw new Error(`"${game}" is not a game.`);
  const rival = plugins.find(({ name, field }) => field && name !== game);
  if (rival) throw new Error(`It mixes two games, "${game}" and "${rival.name}".`);

  // The sender chooses the rules. Whether the usual sound and scenery are on stays one's own choice.
  const defaults = await Promise.all(games[game].map(load));
  const mods = Object.fromEntries(plugins.map(({ name }) => [name, true]));
  for (const { name, cosmetic } of defaults) {
    if (cosmetic && settings.get("mods")[name] === false) mods[name] ??= false;
    if (!cosmetic && parcel.builtIn) mods[name] ??= false;
  }
  const skin = skinsOf(asked.filter(({ name }) => !games[game].includes(name))).at(-1)?.name;
  const choices = { mods, presets: {}, tuning: { ...parcel.tuning }, ...skin && { skin } };
  return { game, guests, seed: parcel.seed, choices };
}

/** Files from different senders must not clash, so one that nothing imports takes its plugin's name. */
export function forKeeping(guests: readonly GuestPlugin[]): GuestPlugin[] {
  const imported = new Set(guests.flatMap(({ imports }) => imports));
  return guests.map((plugin) => {
    if (imported.has(plugin.guest.file)) return plugin;
    return { ...plugin, guest: { ...plugin.guest, file: `${plugin.name}.ts` } };
  });
}
