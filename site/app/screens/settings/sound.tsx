import { t } from "../../../languages/mod.ts";
import { isIos } from "../../offline/mod.ts";
import type { App } from "../../state/mod.ts";
import { Icon, Section, Switch } from "../../ui/mod.ts";

export function Sound({ app: { settings: { get, set } } }: { app: App }) {
  const volume = Math.round(get("volume") * 100);
  return (
    <Section icon="sound" title={t("Sound")}>
      <div class="card rows">
        <Switch
          icon="sound"
          label={t("Sound")}
          on={!get("muted")}
          onChange={(on) => set({ muted: !on })}
        />
        <label class="row volume">
          <Icon name="sliders" />
          <b>{t("Volume")}</b>
          <input
            type="range"
            step={5}
            value={volume}
            style={{ "--filled": `${volume}%` }}
            onInput={({ currentTarget }) => set({ volume: currentTarget.valueAsNumber / 100 })}
          />
        </label>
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
