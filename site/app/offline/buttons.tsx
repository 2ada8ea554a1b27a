import { render } from "preact";
import { t } from "../../languages/mod.ts";
import type { App } from "../state/mod.ts";
import { Button } from "../ui/mod.ts";
import { install, isInstalled } from "./install.ts";
import { update } from "./updates.ts";

export function showOffers(app: App, menuBar: HTMLElement): void {
  render(<Offers app={app} />, menuBar);
}

function Offers({ app }: { app: App }) {
  return (
    <>
      {!isInstalled.value && (
        <Button icon="download" onPress={() => install(app)}>{t("Install")}</Button>
      )}
      {update.value && <Button icon="star" onPress={update.value}>{t("Update")}</Button>}
    </>
  );
}
