/** The viewer's screen: the picture, the controls under it, and what can be done with the replay. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Replay } from "../../../../core/replay/mod.ts";
import { t } from "../../../languages/mod.ts";
import { type App, raceOwn } from "../../state/mod.ts";
import { Button, Frame, saveReplay, showOutcome } from "../../ui/mod.ts";
import { clockOf, Controls, pressKey } from "./controls.tsx";
import { createPlayback, type Playback } from "./playback.ts";

interface ViewerProps {
  app: App;
  replay: Replay;
  title: string;
  close(): void;
}

export function Viewer({ app, replay, title, close }: ViewerProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [playback, setPlayback] = useState<Playback>();
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const playback = createPlayback(app, replay, canvas.current);
    const dialog = canvas.current.closest("dialog");
    dialog?.addEventListener("keydown", (event) => pressKey(playback, event));
    setPlayback(playback);
    return playback.close;
  }, [app, replay]);

  const race = () => raceOwn(app, replay).then(app.navigation.closeAll, app.report);
  const save = async () => showOutcome(app.notices, await saveReplay(replay));
  function share(): Promise<void> {
    playback?.setPaused(true);
    return app.open({ screen: "share-replay", replay });
  }

  const { tick = 0, score = 0, ended, reached, problem } = playback?.status.value ?? {};
  const isFalse = ended && (score !== replay.score || tick !== replay.ticks);
  const correction = isFalse &&
    t("Its inputs earn {score, number} in {time}, not what it claims.", {
      score,
      time: clockOf(tick),
    });
  const footer = (
    <>
      <Controls playback={playback} length={replay.ticks} />
      <div class="buttons">
        <Button icon="download" label={t("Save")} onPress={save} />
        <Button icon="share" onPress={share}>{t("Share")}</Button>
        <Button icon="ghost" kind="primary" disabled={!!problem} onPress={race}>
          {t("Race it")}
        </Button>
      </div>
    </>
  );
  const heading = t("{title} replay · {score, number}", { title, score: replay.score });
  return (
    <Frame title={heading} onClose={close} footer={footer}>
      <div class="viewer-stage" aria-busy={reached !== undefined} data-shown={`${tick} ${score}`}>
        <canvas
          ref={canvas}
          role="img"
          aria-label={t("The recorded run")}
          onClick={playback?.toggle}
        />
        <p role="status">{problem || correction}</p>
        {reached !== undefined && (
          <p class="seeking">
            {tick ? t("Seeking… {done, number, percent}", { done: reached / tick }) : t("Loading…")}
          </p>
        )}
      </div>
    </Frame>
  );
}
