/** Today's course, with the streak and the day's best. */
import { t } from "../../../languages/mod.ts";
import { type App, dailyMode, dayAt, FRONT_MIX, readDays } from "../../state/mod.ts";
import { Button, describeStreak, Icon, MixPicture, shareDailyResult } from "../../ui/mod.ts";

export function DailyCard({ app }: { app: App }) {
  const day = dayAt(Date.now());
  const best = readDays(app.store)[day];
  const streak = describeStreak(app.store);
  const { mode } = app.playing.value;
  const isOnStage = mode.kind === "daily" && !mode.day;
  const play = () => app.play(dailyMode()).then(app.navigation.closeAll, app.report);
  const share = () =>
    shareDailyResult(app.store, day, (text) => app.notices.show({ kind: "news", text }));
  return (
    <article class="card daily" aria-label={t("Daily course")} aria-current={isOnStage}>
      <MixPicture app={app} mix={FRONT_MIX} />
      {isOnStage && <span class="playing-mark">{t("Playing")}</span>}
      <div class="daily-words">
        <h3>
          <Icon name="calendar" />
          {t("Daily course")}
        </h3>
        <p class="help">{t("The same for everyone, and new each day.")}</p>
        {(streak || best !== undefined) && (
          <ul class="tags">
            {streak && (
              <li>
                <Icon name="flame" />
                {streak}
              </li>
            )}
            {best !== undefined && (
              <li>
                <Icon name="trophy" />
                {t("Today's best: {score}", { score: best })}
              </li>
            )}
          </ul>
        )}
        <div class="buttons">
          <Button kind="primary" icon="play" onPress={play}>{t("Run today's course")}</Button>
          {best !== undefined && <Button icon="share" label={t("Share result")} onPress={share} />}
        </div>
      </div>
    </article>
  );
}
