import { t } from "../../../languages/mod.ts";
import { install, isInstalled, type OfflineCopy, offlineCopy, update } from "../../offline/mod.ts";
import type { App } from "../../state/mod.ts";
import { Button, Icon, type IconName, Section } from "../../ui/mod.ts";

export function Offline({ app }: { app: App }) {
  const { icon, title, text } = describe(offlineCopy.value);
  return (
    <Section icon="phone" title={t("On this device")}>
      <div class="card rows">
        <div class="row" role="status">
          <Icon name={icon} />
          <span>
            <b>{title}</b>
            <small>{text}</small>
          </span>
        </div>
        {update.value && (
          <div class="row">
            <Icon name="star" />
            <b>{t("A new version is ready")}</b>
            <Button onPress={update.value}>{t("Update")}</Button>
          </div>
        )}
        <div class="row">
          <Icon name={isInstalled.value ? "check" : "download"} />
          <b>{isInstalled.value ? t("Installed") : t("Add it to your home screen")}</b>
          {!isInstalled.value && <Button onPress={() => install(app)}>{t("Install")}</Button>}
        </div>
      </div>
    </Section>
  );
}

function describe(copy: OfflineCopy): { icon: IconName; title: string; text: string } {
  const notYet = t("Not ready offline yet");
  switch (copy) {
    case "ready":
      return { icon: "check", title: t("Ready offline"), text: t("It plays with no network.") };
    case "saving":
      return { icon: "download", title: notYet, text: t("Saving a copy on this device…") };
    case "failed":
      return { icon: "warning", title: notYet, text: t("Saving a copy will be tried again.") };
    case "unsupported":
      return {
        icon: "warning",
        title: t("Needs a network"),
        text: t("This browser cannot keep an offline copy here."),
      };
  }
}
