/** The buttons over the game. All keep to the top of the screen, away from the thumbs. */
import type { ReadonlySignal } from "@preact/signals";
import { render } from "preact";
import type { Phase } from "../../../../core/stage/mod.ts";
import { t } from "../../../languages/mod.ts";
import type { Page } from "../../boot/mod.ts";
import { type App, isRace, raceOwn, readSavedReplay, recordKey } from "../../state/mod.ts";
import { ask, Button, NoticeArea, shareDailyResult } from "../../ui/mod.ts";
import type { Attempt } from "./attempt.ts";
import { nameOfPlaying } from "./cards.ts";
import type { Result } from "./result.ts";

/** Where an attempt stands, as the screen last heard. It has a result once it is over. */
export interface Status {
  readonly attempt: Attempt;
  readonly phase: Phase;
  readonly result?: Result;
}

interface PlayScreen {
  readonly status: ReadonlySignal<Status | undefined>;
  restart(): Promise<void>;
  /** Whether a press at this time was meant for the run that has just ended. */
  isTooSoon(timeMs: number): boolean;
}

export function showButtons(app: App, page: Page, screen: PlayScreen): void {
  render(<Menus app={app} screen={screen} />, page.menus);
  render(<Offers app={app} screen={screen} />, page.offers);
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
  return (
    <>
      <Button icon="menu" onPress={() => app.open({ screen: "home", tab: "play" })}>
        {t("Menu")}
      </Button>
      <Button icon="sliders" onPress={change}>{t("Change")}</Button>
    </>
  );
}

/** Opens the screen of the mix on the stage. If its rules are fixed, it offers a copy. */
async function changeMix(app: App, attempt?: Attempt): Promise<void> {
  const playing = app.playing.peek();
  const { mode } = playing;
  if ("saved" in mode) return await app.open({ screen: "mix", id: mode.saved.id });
  const agreed = await ask({
    title: t("These rules are fixed"),
    text: t("Everyone plays this one the same way. You can change a copy, on the same course."),
    yes: t("Make a copy"),
  });
  if (!agreed) return;
  const original = mode.kind === "daily" ? t("Daily course") : nameOfPlaying(playing);
  const name = t("{name} (copy)", { name: original });
  const copy = app.mixes.keep({ ...mode.mix, seed: attempt?.setup.seed }, { name });
  await app.playMix(copy);
  await app.open({ screen: "mix", id: copy.id });
}

function Offers({ app, screen }: { app: App; screen: PlayScreen }) {
  const status = screen.status.value;
  if (status?.phase === "paused") {
    return <Button icon="restart" onPress={screen.restart}>{t("Restart")}</Button>;
  }
  if (!status?.result) return null;

  const { attempt, result: { replay, counts, daily } } = status;
  const { mode, day } = attempt;
  const isAnswer = replay.answers !== undefined;
  const hasOwnCourse = isAnswer || mode.kind === "daily" || isRace(mode);
  const best = !hasOwnCourse && readSavedReplay(app.store, recordKey(attempt), "best");
  const tell = (text: string) => app.notices.show({ kind: "news", text });
  return (
    <>
      <Button icon="eye" onPress={() => app.open({ screen: "replay", replay })}>
        {t("Watch")}
      </Button>
      {best && (
        <Button icon="ghost" onPress={() => raceOwn(app, best).catch(app.report)}>
          {t("Race your best")}
        </Button>
      )}
      {counts && (
        <Button icon="flag" onPress={() => app.open({ screen: "share-replay", replay })}>
          {isAnswer ? t("Send your answer") : t("Beat my run")}
        </Button>
      )}
      {day && daily && mode.kind === "daily" && (
        <Button
          icon="share"
          onPress={() => shareDailyResult(app.store, day, tell).catch(app.report)}
        >
          {t("Share result")}
        </Button>
      )}
    </>
  );
}
