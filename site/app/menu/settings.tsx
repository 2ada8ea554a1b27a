/** Sound, skin, mode, controls and motion. */
import { skinsOf } from "../../../core/assets/mod.ts";
import { commandDebug } from "../debug/switch.ts";
import { Choice, Switch } from "./fields.tsx";
import { Keys } from "./keys.tsx";
import { Presets } from "./presets.tsx";
import { Preview } from "./preview.tsx";
import { type ScreenProps, titleOf } from "./screen.ts";

const MOTIONS = [
  { value: "device", label: "As the device" },
  { value: "reduced", label: "Reduced" },
  { value: "full", label: "Full" },
] as const;

const SIDES = [{ value: false, label: "Left" }, { value: true, label: "Right" }];

export function Settings({ arcade, host }: ScreenProps) {
  const { settings: { get }, choose, rules } = arcade;
  return (
    <>
      <h3>Look</h3>
      <Skins arcade={arcade} />
      <Choice
        legend="Motion"
        options={MOTIONS}
        value={get("motion")}
        help="Reduced motion leaves out shakes, spins and flashes."
        onChange={(motion) => choose({ motion })}
      />

      <h3>Sound</h3>
      <Switch label="Sound" on={!get("muted")} onChange={(on) => choose({ muted: !on })} />
      <label class="row">
        <b>Volume</b>
        <input
          type="range"
          step={5}
          value={Math.round(get("volume") * 100)}
          onChange={({ currentTarget }) => choose({ volume: currentTarget.valueAsNumber / 100 })}
        />
      </label>
      <Switch label="Music" on={get("music")} onChange={(music) => choose({ music })} />
      <Switch label="Sound cues" on={get("cues")} onChange={(cues) => choose({ cues })}>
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
          onChange={(vibration) => choose({ vibration })}
        />
      )}

      <h3>Play</h3>
      <Presets arcade={arcade} game={rules.plugins[0]} />
      <Choice
        legend="Side for touch buttons"
        options={SIDES}
        value={get("swapSides")}
        onChange={(swapSides) => choose({ swapSides })}
      />
      <Switch
        label="Debug tools"
        on={get("debug")}
        onChange={(on) => commandDebug(arcade, on ? "open" : "close")}
      >
        Hitboxes, slow motion, single steps and statistics. A slowed run sets no record.
      </Switch>

      <h3>Keys for {titleOf(rules.plugins[0])}</h3>
      <Keys arcade={arcade} />
      {host.about && <a class="chip" href="about" target="_blank">About Dino Arcade</a>}
    </>
  );
}

function Skins({ arcade }: Pick<ScreenProps, "arcade">) {
  const { booted, settings, rules: { plugins } } = arcade;
  const skins = skinsOf(plugins);
  if (!skins.length) return <p>To choose a skin, switch on a mod that has some.</p>;

  const worn = skins.find(({ name }) => name === settings.get("skin")) ?? skins[0];
  const options = skins.map((skin) => ({
    value: skin,
    label: titleOf(skin),
    picture: <Preview booted={booted} plugins={plugins} skin={skin.name} />,
  }));
  // A skin that replaces nothing is stored as no skin, which keeps the first frame quick.
  const isPlain = ({ palette, sprites, sounds, basedOn, plugin }: typeof worn) =>
    !(palette || sprites || sounds || basedOn || plugin);
  return (
    <Choice
      legend="Skin"
      options={options}
      value={worn}
      help={worn.description}
      onChange={(skin) => arcade.choose({ skin: isPlain(skin) ? "" : skin.name })}
    />
  );
}
