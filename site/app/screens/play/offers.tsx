/** The buttons that are offered at a pause, and at the end of a run. */
import { render } from "preact";
import { t } from "../../../languages/mod.ts";
import { type App, isRace, raceOwn, readSavedReplay, recordKey } from "../../state/mod.ts";
import { Button, shareDailyResult } from "../../ui/mod.ts";
import type { PlayScreen } from "./status.ts";

export function showOffers(app: App, row: HTMLElement, screen: PlayScreen): void {
  render(<Offers app={app} screen={screen} />, row);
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
