/** The viewer's screen: the picture, the controls under it, and what can be done with the replay. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Replay } from "../../../../core/replay/mod.ts";
import { type App, raceOwn } from "../../state/mod.ts";
import { NextStep, type Outcome } from "../../ui/mod.ts";
import { clockOf, Controls, pressKey } from "./controls.tsx";
import { createPlayback, type Playback } from "./playback.ts";

interface ViewerProps {
  app: App;
  replay: Replay;
  title: string;
  onSave(): Promise<Outcome>;
  close(): void;
}

export function Viewer({ app, replay, title, onSave, close }: ViewerProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [playback, setPlayback] = useState<Playback>();
  const [saved, setSaved] = useState<Outcome>();
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const playback = createPlayback(app, replay, canvas.current);
    const dialog = canvas.current.closest("dialog");
    dialog?.addEventListener("keydown", (event) => pressKey(playback, event));
    setPlayback(playback);
    return playback.close;
  }, [app, replay]);

  function race(): void {
    app.navigation.closeAll();
    raceOwn(app, replay).catch(app.report);
  }

  function share(): void {
    playback?.setPaused(true);
    app.open({ screen: "share-replay", replay });
  }

  const { tick = 0, score = 0, ended, reached, problem } = playback?.status.value ?? {};
  const isFalse = ended && (score !== replay.score || tick !== replay.ticks);
  const correction = isFalse && `Its inputs earn ${score} in ${clockOf(tick)}, not what it claims.`;
  const percent = Math.floor(100 * (reached ?? 0) / tick);
  return (
    <>
      <h2>{title} replay · {replay.score}</h2>
      <div class="picture" aria-busy={reached !== undefined} data-shown={`${tick} ${score}`}>
        <canvas
          ref={canvas}
          role="img"
          aria-label="The recorded run"
          onClick={playback?.toggle}
        />
        <p role="status">{problem || correction || saved?.text}</p>
        {reached !== undefined && (
          <p class="seeking">{tick ? `Seeking… ${percent}%` : "Loading…"}</p>
        )}
      </div>
      <footer role="group">
        <Controls playback={playback} length={replay.ticks} />
        <div class="buttons">
          <button type="button" class="button primary" disabled={!!problem} onClick={race}>
            Race it
          </button>
          <button type="button" class="button" onClick={share}>Share</button>
          <button type="button" class="button" onClick={() => onSave().then(setSaved)}>Save</button>
          <NextStep after={saved} onDone={setSaved} />
          <button type="button" class="button" onClick={close}>Done</button>
        </div>
      </footer>
    </>
  );
}
