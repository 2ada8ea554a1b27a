/** The daily course, as the games screen shows it. */
import { useState } from "preact/hooks";
import { dailyMode, dayAt, readDays } from "../../state/mod.ts";
import { describeStreak, shareDailyResult } from "../../ui/mod.ts";
import type { ScreenProps } from "./screen.ts";

export function DailyCard({ app, close }: Pick<ScreenProps, "app" | "close">) {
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
          class="chip primary"
          onClick={() => app.play(dailyMode()).then(close, ({ message }) => setNews(message))}
        >
          Run today's course
        </button>
        {best !== undefined && (
          <button
            type="button"
            class="chip"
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
