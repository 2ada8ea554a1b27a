import { useState } from "preact/hooks";
import { language, t } from "../../../languages/mod.ts";
import { isIos } from "../../offline/mod.ts";
import { type App, SETTINGS } from "../../state/mod.ts";
import { Icon, Section, Slider, Switch } from "../../ui/mod.ts";

const VOLUME_STEPS = 20;

export function Sound({ app: { settings: { get, set } } }: { app: App }) {
  const [held, setHeld] = useState<number>();
  const shown = held ?? Math.round(get("volume") * VOLUME_STEPS);
  const setVolume = (position: number) => set({ volume: position / VOLUME_STEPS });
  const percent = new Intl.NumberFormat(language.value.tag, { style: "percent" });
  return (
    <Section icon="sound" title={t("Sound")}>
      <div class="card rows">
        <Switch
          icon="sound"
          label={t("Sound")}
          on={!get("muted")}
          onChange={(on) => set({ muted: !on })}
        />
        <div class="row volume">
          <Icon name="sliders" />
          <b>{t("Volume")}</b>
          <Slider
            label={t("Volume")}
            valueText={percent.format(shown / VOLUME_STEPS)}
            last={VOLUME_STEPS}
            position={shown}
            marked={SETTINGS.volume.fallback * VOLUME_STEPS}
            onHold={setHeld}
            onChange={setVolume}
            onStep={(way) => setVolume(Math.max(0, Math.min(VOLUME_STEPS, shown + way)))}
          />
        </div>
        <Switch
          icon="music"
          label={t("Music")}
          on={get("music")}
          onChange={(music) => set({ music })}
        />
        <Switch
          icon="bell"
          label={t("Sound cues")}
          on={get("cues")}
          onChange={(cues) => set({ cues })}
        >
          {t("Hear what is coming, and play by ear.")}
        </Switch>
        {"vibrate" in navigator && (
          <Switch
            icon="phone"
            label={t("Vibration")}
            on={get("vibration")}
            onChange={(vibration) => set({ vibration })}
          />
        )}
      </div>
      {isIos() && (
        <p class="help">
          {t(
            "The silent switch mutes the game. With sound cues on, it plays anyway, and other apps' music stops.",
          )}
        </p>
      )}
    </Section>
  );
}
