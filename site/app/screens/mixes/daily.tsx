/** The daily course, as the games screen shows it. */
import { useState } from "preact/hooks";
import { dailyMode, dayAt, readDays } from "../../state/mod.ts";
import { describeStreak, shareDailyResult } from "../../ui/mod.ts";

export function DailyCard({ app }: { app: App }) {
  const [news, setNews] = useState("");
  const day = dayAt(Date.now());
  const best = readDays(app.store)[day];
  const streak = describeStreak(app.store);
  return (
    <article class="daily" aria-label="Daily course">
      <h3>Daily course</h3>
      <p>The same for everyone, with no mods, until midnight UTC.</p>
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          onClick={() =>
            app.play(dailyMode()).then(app.navigation.closeAll, ({ message }) => setNews(message))}
        >
          Run today's course
        </button>
        {best !== undefined && (
          <button
            type="button"
            class="button"
            onClick={() => shareDailyResult(app.store, day, setNews)}
          >
            Share result
          </button>
        )}
        <p>
          <b>{best === undefined ? "Not run yet" : `Today's best: ${best}`}</b>
          {streak && ` · ${streak}`}
        </p>
      </div>
      {news && <p role="status">{news}</p>}
    </article>
  );
}
