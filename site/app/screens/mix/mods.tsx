/** The mods that can be on in a mix, as cards. */
import { isPartOfSkin } from "../../../../core/assets/mod.ts";
import { isGuest } from "../../../../core/guest.ts";
import type { Plugin } from "../../../../core/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { t, translate } from "../../../languages/mod.ts";
import { gameOf, hasMod, hasSwitch, requirementsOf, withMod } from "../../../session/mod.ts";
import { Button, ModPicture, Section, useId } from "../../ui/mod.ts";
import type { PartProps } from "./editor.ts";

/** Settings has the switches for these. A mix shows one only while it has it the other way. */
const DEVICE_PLUGINS = ["audio", "reskins", "debug"];

export function Mods(props: PartProps) {
  const { editor, saved: { mix }, setup } = props;
  const known = editor.plugins(setup);
  const isKnown = (name: string) => known.some((plugin) => plugin.name === name);

  function isOffered(mod: Plugin): boolean {
    const { name } = mod;
    if (!hasSwitch(mod)) return false;
    if (mix.mods?.includes(name) || mix.without?.includes(name)) return true;
    if (!isGuest(mod) && (DEVICE_PLUGINS.includes(name) || isPartOfSkin(mod, known))) return false;
    // A guest whose game has gone would have nowhere else to be reached from.
    const game = gameOf([mod]) ?? mix.game;
    return game === mix.game || !isKnown(game);
  }

  const mods = known.filter(isOffered);
  const builtIn = mods.filter((mod) => !isGuest(mod));
  const groups = [
    { icon: "heart", title: t("Your mods"), mods: mods.filter(isGuest) },
    { icon: "puzzle", title: t("New rules"), mods: builtIn.filter(({ cosmetic }) => !cosmetic) },
    { icon: "palette", title: t("New looks"), mods: builtIn.filter(({ cosmetic }) => cosmetic) },
  ] as const;
  return (
    <>
      {groups.filter(({ mods }) => mods.length).map(({ icon, title, mods }) => (
        <Section key={icon} icon={icon} title={title}>
          <div class="cards">
            {mods.map((mod) => <ModCard key={mod.name} {...props} mod={mod} known={known} />)}
          </div>
        </Section>
      ))}
    </>
  );
}

function ModCard(
  { app, editor, saved: { mix }, mod, known }: PartProps & { mod: Plugin; known: Plugin[] },
) {
  const id = useId();
  const title = titleOf(mod);
  const missing = requirementsOf(mod).find(({ name }) => !known.some((it) => it.name === name));
  return (
    <div class="card mod-card">
      <label>
        {missing ? <span class="picture" /> : <ModPicture app={app} game={mix.game} mod={mod} />}
        <input
          type="checkbox"
          role="switch"
          checked={hasMod(mix, mod.name)}
          disabled={!!missing}
          aria-label={title}
          aria-describedby={id}
          onChange={({ currentTarget: { checked } }) =>
            editor.change((mix) => withMod(mix, mod, checked, known, app.library.list()))}
        />
        <b>{title}</b>
        <small id={id}>
          {missing
            ? t("Needs {name}, which is not on this device.", { name: titleOf(missing) })
            : translate(mod.description ?? "")}
        </small>
      </label>
      {isGuest(mod) && (
        <Button
          kind="quiet"
          icon="code"
          label={t("About {name}", { name: title })}
          onPress={() => app.open({ screen: "plugin", plugin: mod })}
        >
          {t("About")}
        </Button>
      )}
    </div>
  );
}
