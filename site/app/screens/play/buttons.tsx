/** The buttons over the game. All keep to the top of the screen, away from the thumbs. */
import { render } from "preact";
import { t } from "../../../languages/mod.ts";
import type { Page } from "../../boot/mod.ts";
import { type App, findDraftOf } from "../../state/mod.ts";
import { Button, NoticeArea } from "../../ui/mod.ts";
import type { Attempt } from "./attempt.ts";
import { loadAfterRun } from "./load-after-run.ts";
import type { PlayScreen } from "./status.ts";

export function showButtons(app: App, page: Page, screen: PlayScreen): void {
  render(<Menus app={app} screen={screen} />, page.menus);
  // The first attempt asks for it too, and tells of a failure.
  loadAfterRun().then(({ showOffers }) => showOffers(app, page.offers, screen), () => {});
  render(<NoticeArea app={app} />, page.notice);

  ignoreLatePresses(page.offers, screen.isTooSoon);
  // With a player at each end, the top of the screen has a thumb too.
  const isShared = () => (screen.status.peek()?.attempt.runs[0].plan.players ?? 1) > 1;
  ignoreLatePresses(page.topBar, (timeMs) => isShared() && screen.isTooSoon(timeMs));
  for (const row of [page.offers, page.topBar]) {
    // A focused button would take the next Space, which only someone on the keyboard expects.
    row.addEventListener("click", ({ detail: clicks }) => clicks && page.prompt.focus(), true);
  }
}

function ignoreLatePresses(row: HTMLElement, isTooSoon: (timeMs: number) => boolean): void {
  let pressedAtMs = 0;
  row.onpointerdown = row.onkeydown = ({ timeStamp }: Event) => void (pressedAtMs = timeStamp);
  row.addEventListener("click", (event) => {
    if (isTooSoon(pressedAtMs || event.timeStamp)) event.stopPropagation();
    pressedAtMs = 0;
  }, true);
}

function Menus({ app, screen }: { app: App; screen: PlayScreen }) {
  const change = () => changeMix(app, screen.status.peek()?.attempt).catch(app.report);
  const draft = findDraftOf(app.store, app.playing.value.mode.mix.guests ?? []);
  return (
    <>
      <Button icon="menu" onPress={() => app.open({ screen: "home", tab: "play" })}>
        {t("Menu")}
      </Button>
      <Button icon="sliders" onPress={change}>{t("Change")}</Button>
      {draft && (
        <Button icon="code" onPress={() => app.open({ screen: "workshop", draft })}>
          {t("Edit")}
        </Button>
      )}
    </>
  );
}

/** Opens the screen of the mix on the stage. If its rules are fixed, it offers a copy. */
async function changeMix(app: App, attempt?: Attempt): Promise<void> {
  const playing = app.playing.peek();
  const { mode } = playing;
  if ("saved" in mode) return await app.open({ screen: "mix", id: mode.saved.id });
  await (await loadAfterRun()).offerCopy(app, playing, attempt?.setup.seed);
}
