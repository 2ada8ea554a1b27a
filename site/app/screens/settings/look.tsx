import { useEffect, useState } from "preact/hooks";
import { skinsOf } from "../../../../core/assets/mod.ts";
import type { Plugin } from "../../../../core/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { t, translate } from "../../../languages/mod.ts";
import { type App, FRONT_MIX } from "../../state/mod.ts";
import { Choice, MixPicture, Section } from "../../ui/mod.ts";

export function Look({ app }: { app: App }) {
  const { get, set } = app.settings;
  const motions = [
    { value: "device", label: t("Automatic") },
    { value: "reduced", label: t("Reduced") },
    { value: "full", label: t("Full") },
  ] as const;
  return (
    <Section icon="palette" title={t("Look")}>
      <Skins app={app} />
      <Choice
        legend={t("Motion")}
        options={motions}
        value={get("motion")}
        help={t("Reduced motion leaves out shakes, spins and flashes.")}
        onChange={(motion) => set({ motion })}
      />
    </Section>
  );
}

/** The front game's skins, whatever is being played, and any more that the present mix adds. */
function Skins({ app }: { app: App }) {
  const [front, setFront] = useState<readonly Plugin[]>();
  useEffect(() => {
    app.resolve(FRONT_MIX).then(({ plugins }) => setFront(plugins), app.report);
  }, []);
  if (!front) return null;

  const { mode: { mix }, setup } = app.playing.value;
  const usual = skinsOf(front);
  const added = skinsOf(setup.plugins)
    .filter(({ name }) => !usual.some((skin) => skin.name === name));
  const skins = [...usual, ...added];
  const current = skins.find(({ name }) => name === app.settings.get("skin")) ?? skins[0];
  const options = skins.map((skin) => ({
    value: skin,
    label: titleOf(skin),
    picture: (
      <MixPicture app={app} mix={{ ...usual.includes(skin) ? FRONT_MIX : mix, skin: skin.name }} />
    ),
  }));
  // A skin that replaces nothing is stored as no skin, which keeps the first frame quick.
  const isPlain = ({ palette, sprites, sounds, basedOn, plugin }: typeof current) =>
    !(palette || sprites || sounds || basedOn || plugin);
  return (
    <Choice
      legend={t("Skin")}
      options={options}
      value={current}
      help={mix.skin
        ? t("The mix that you are playing has a skin of its own. This one is for all the rest.")
        : translate(current.description ?? "")}
      onChange={(skin) => app.settings.set({ skin: isPlain(skin) ? "" : skin.name })}
    />
  );
}
