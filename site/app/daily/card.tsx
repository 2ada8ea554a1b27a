/** The daily course, as the games screen shows it. */
import { useState } from "preact/hooks";
import type { ScreenProps } from "../menu/screen.ts";
import { describeStreak, playDaily, shareResult } from "./mod.ts";
import { dayAt, readDays } from "./streak.ts";

export function DailyCard({ arcade, close }: Pick<ScreenProps, "arcade" | "close">) {
  const [news, setNews] = useState("");
  const day = dayAt(Date.now());
  const best = readDays(arcade.store)[day];
  const streak = describeStreak(arcade);
  return (
    <article class="daily" aria-label="Daily course">
      <h3>Daily course</h3>
      <p>The same for everyone, with no mods, until midnight UTC.</p>
      <div class="buttons">
        <button
          type="button"
          class="chip primary"
          onClick={() => playDaily(arcade).then(close, ({ message }) => setNews(message))}
        >
          Run today's course
        </button>
        {best !== undefined && (
          <button
            type="button"
            class="chip"
            onClick={() => shareResult(arcade, day, setNews)}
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
