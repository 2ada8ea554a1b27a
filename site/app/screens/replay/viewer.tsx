/** The viewer's screen: the picture, the controls under it, and what can be done with the replay. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Replay } from "../../../../core/replay/mod.ts";
import { type App, raceOwn } from "../../state/mod.ts";
import { closeDialogs, NextStep, type Outcome } from "../../ui/mod.ts";
import { createDeck, type Deck } from "./deck.ts";
import { clockOf, pressKey, Transport } from "./transport.tsx";

interface ViewerProps {
  app: App;
  replay: Replay;
  title: string;
  onSave(): Promise<Outcome>;
  close(): void;
}

export function Viewer({ app, replay, title, onSave, close }: ViewerProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [deck, setDeck] = useState<Deck>();
  const [saved, setSaved] = useState<Outcome>();
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const deck = createDeck(app, replay, canvas.current, () => setChanges((count) => count + 1));
    const dialog = canvas.current.closest("dialog");
    dialog?.addEventListener("keydown", (event) => pressKey(deck, event));
    setDeck(deck);
    return deck.close;
  }, [app, replay]);

  function race(): void {
    closeDialogs();
    raceOwn(app, replay).catch(app.report);
  }

  function share(): void {
    deck?.setPaused(true);
    app.open({ screen: "share-replay", replay }).catch(app.report);
  }

  const { tick = 0, score = 0, ended, wound, problem } = deck?.status() ?? {};
  const isFalse = ended && (score !== replay.score || tick !== replay.ticks);
  const truth = isFalse && `Its inputs earn ${score} in ${clockOf(tick)}, not what it claims.`;
  const percent = Math.floor(100 * (wound ?? 0) / tick);
  return (
    <>
      <h2>{title} replay · {replay.score}</h2>
      <div class="picture" aria-busy={wound !== undefined} data-shown={`${tick} ${score}`}>
        <canvas
          ref={canvas}
          role="img"
          aria-label="The recorded run"
          onClick={deck?.toggle}
        />
        <p role="status">{problem || truth || saved?.text}</p>
        {wound !== undefined && <p class="winding">{tick ? `Seeking… ${percent}%` : "Loading…"}</p>}
      </div>
      <footer role="group">
        <Transport deck={deck} length={replay.ticks} />
        <div class="buttons">
          <button type="button" class="chip primary" disabled={!!problem} onClick={race}>
            Race it
          </button>
          <button type="button" class="chip" onClick={share}>Share</button>
          <button type="button" class="chip" onClick={() => onSave().then(setSaved)}>Save</button>
          <NextStep after={saved} onDone={setSaved} />
          <button type="button" class="chip" onClick={close}>Done</button>
        </div>
      </footer>
    </>
  );
}
