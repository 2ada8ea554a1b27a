/** Sound, skin, mode, controls and motion. */
import { skinsOf } from "../../../../core/assets/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { type App, host } from "../../state/mod.ts";
import { Choice, Still, Switch } from "../../ui/mod.ts";
import { Keys } from "./keys.tsx";

const MOTIONS = [
  { value: "device", label: "As the device" },
  { value: "reduced", label: "Reduced" },
  { value: "full", label: "Full" },
] as const;

const SIDES = [{ value: false, label: "Left" }, { value: true, label: "Right" }];

export function SettingsTab({ app }: { app: App }) {
  const { get, set } = app.settings;
  const { game } = app.playing.value.setup;
  return (
    <>
      <h3>Look</h3>
      <Skins app={app} />
      <Choice
        legend="Motion"
        options={MOTIONS}
        value={get("motion")}
        help="Reduced motion leaves out shakes, spins and flashes."
        onChange={(motion) => set({ motion })}
      />

      <h3>Sound</h3>
      <Switch label="Sound" on={!get("muted")} onChange={(on) => set({ muted: !on })} />
      <label class="row">
        <b>Volume</b>
        <input
          type="range"
          step={5}
          value={Math.round(get("volume") * 100)}
          onChange={({ currentTarget }) => set({ volume: currentTarget.valueAsNumber / 100 })}
        />
      </label>
      <Switch label="Music" on={get("music")} onChange={(music) => set({ music })} />
      <Switch label="Sound cues" on={get("cues")} onChange={(cues) => set({ cues })}>
        Announces what is coming, for playing by ear.
      </Switch>
      <p>
        An iPhone's silent switch mutes the game. With sound cues on, all of its sound plays anyway,
        and other apps' music stops.
      </p>
      {"vibrate" in navigator && (
        <Switch
          label="Vibration"
          on={get("vibration")}
          onChange={(vibration) => set({ vibration })}
        />
      )}

      <h3>Play</h3>
      <Choice
        legend="Side for touch buttons"
        options={SIDES}
        value={get("swapSides")}
        onChange={(swapSides) => set({ swapSides })}
      />
      <Switch
        label="Debug tools"
        on={get("debug")}
        onChange={(debug) => set({ debug })}
      >
        Hitboxes, slow motion, single steps and statistics. A slowed run sets no record.
      </Switch>

      <h3>Keys for {titleOf(game)}</h3>
      <Keys app={app} />
      {host.value.about && <a class="button" href="about" target="_blank">About Dino Arcade</a>}
    </>
  );
}

function Skins({ app }: { app: App }) {
  const { mode: { mix }, setup: { plugins, skin: selected } } = app.playing.value;
  const skins = skinsOf(plugins);
  if (!skins.length) return <p>To choose a skin, switch on a mod that has some.</p>;

  const current = skins.find(({ name }) => name === selected?.name) ?? skins[0];
  const options = skins.map((skin) => ({
    value: skin,
    label: titleOf(skin),
    picture: <Still mix={mix} skin={skin.name} />,
  }));
  // A skin that replaces nothing is stored as no skin, which keeps the first frame quick.
  const isPlain = ({ palette, sprites, sounds, basedOn, plugin }: typeof current) =>
    !(palette || sprites || sounds || basedOn || plugin);
  return (
    <Choice
      legend="Skin"
      options={options}
      value={current}
      help={current.description}
      onChange={(skin) => {
        const name = isPlain(skin) ? "" : skin.name;
        app.settings.set({ skin: name });
      }}
    />
  );
}
