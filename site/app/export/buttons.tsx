/** The buttons over an exported game, which has no menus. */
import type { ReadonlySignal } from "@preact/signals";
import { render } from "preact";
import type { Phase } from "../../../core/stage/mod.ts";
import { t } from "../../languages/mod.ts";
import type { Page } from "../boot/mod.ts";
import type { PlayApp } from "../state/mod.ts";
import { Button, NoticeArea } from "../ui/mod.ts";

export function showExportedButtons(
  app: PlayApp,
  page: Page,
  status: ReadonlySignal<{ readonly phase: Phase } | undefined>,
  restart: () => Promise<void>,
): void {
  function Buttons() {
    const muted = app.settings.get("muted");
    return (
      <>
        <Button icon="sound" onPress={() => app.settings.set({ muted: !muted })}>
          {muted ? t("Unmute") : t("Mute")}
        </Button>
        {status.value?.phase === "paused" && (
          <Button icon="restart" onPress={restart}>{t("Restart")}</Button>
        )}
      </>
    );
  }
  render(<Buttons />, page.menus);
  render(<NoticeArea app={app} />, page.notice);
  // A focused button would take the next Space, which only someone on the keyboard expects.
  page.menus.addEventListener("click", ({ detail: clicks }) => clicks && page.prompt.focus(), true);
}
