/** Removing a kept plugin, from the library and from each of the player's mixes that has it. */
import type { GuestPlugin } from "../../../../core/guest.ts";
import { titleOf } from "../../../components/mod.ts";
import { language, t } from "../../../languages/mod.ts";
import { withMod, withTuning } from "../../../session/mod.ts";
import type { App } from "../../state/mod.ts";
import { ask, nameOfMix } from "../../ui/mod.ts";

/** Says whether it was removed. It rejects if another kept plugin cannot do without it. */
export async function askToRemove(app: App, plugin: GuestPlugin): Promise<boolean> {
  const { library, mixes } = app;
  const name = titleOf(plugin);
  const importer = library.list().find(({ imports }) => imports.includes(plugin.guest.file));
  if (importer) {
    const other = titleOf(importer);
    throw new Error(t("{other} needs {name}. Remove {other} first.", { name, other }));
  }

  const users = await Promise.all(
    mixes.list()
      .filter(({ kind, mix }) =>
        kind === "own" && mix.guests?.some((it) => it.name === plugin.name)
      )
      // One that cannot be played still has a name, and can still lose the plugin.
      .map(async (saved) => {
        const setup = await app.resolve(saved.mix).catch(() => ({ game: plugin, plugins: [] }));
        return { ...saved, title: nameOfMix(saved, setup), plugins: setup.plugins };
      }),
  );
  const list = new Intl.ListFormat(language.value.tag).format(users.map(({ title }) => title));
  const text = !users.length
    ? t("None of your mixes uses it. Its records stay.")
    : plugin.field
    ? t("These mixes go with it: {list}. Its records stay.", { list })
    : t("It will be taken out of these mixes: {list}. Its records stay.", { list });
  const title = t("Remove {name}?", { name });
  if (!await ask({ title, text, yes: t("Remove"), kind: "danger" })) return false;

  for (const { id, mix, plugins } of users) {
    if (mix.game === plugin.name) {
      mixes.remove(id);
    } else {
      const known = [...new Set([...plugins, ...mix.guests ?? []])];
      app.changeMix(id, withTuning(withMod(mix, plugin, false, known), plugin.name, {}));
    }
  }
  await library.remove(plugin.name);
  return true;
}
