import { t } from "../../../languages/mod.ts";
import { type App, host } from "../../state/mod.ts";
import { Icon, Section, Switch } from "../../ui/mod.ts";

export function About({ app: { settings } }: { app: App }) {
  return (
    <Section icon="star" title={t("More")}>
      <div class="card rows">
        <Switch
          icon="code"
          label={t("Debug tools")}
          on={settings.get("debug")}
          onChange={(debug) => settings.set({ debug })}
        >
          {t("Hitboxes, slow motion and single steps. A slowed run sets no record.")}
        </Switch>
        {host.value.about && (
          <a class="row" href="about" target="_blank">
            <Icon name="heart" />
            <b>{t("About Dino Arcade")}</b>
            <Icon name="next" />
          </a>
        )}
      </div>
    </Section>
  );
}
