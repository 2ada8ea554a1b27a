/**
 * The live preview: the draft runs in the sandbox, on a stage of its own, and each edit plays the
 * same inputs again to the same moment. `take.ts` does that, and `director.ts` decides when.
 * @module
 */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Guest } from "../../../../../core/sandbox/mod.ts";
import { loadStyles } from "../../../boot/mod.ts";
import type { App } from "../../../state/mod.ts";
import { layOutPads } from "../../../ui/mod.ts";
import { Controls } from "./controls.tsx";
import { listen, peopleOf } from "./devices.ts";
import { createDirector, type Director } from "./director.ts";
import type { PreviewResult } from "./verdicts.ts";

export type { PreviewResult };

type Status = ReturnType<Director["status"]>;

/** While the picture moves, the controls catch up with it once in this many ticks. */
const TICKS_PER_RENDER = 6;

export interface PreviewProps {
  app: App;
  draft: { id: string; guest: Guest };
  /** Goes up each time that Run is pressed. */
  runs: number;
  /** Only the picture shows. */
  compact: boolean;
  onResult(result: PreviewResult): void;
}

export function Preview({ app, draft: { id, guest }, runs, compact, onResult }: PreviewProps) {
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const pads = useRef<HTMLDivElement>(null);
  const report = useRef(onResult);
  report.current = onResult;
  const [director, setDirector] = useState<Director>();
  const [status, setStatus] = useState<Status>();

  useLayoutEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    // The sliders are the menu's, and so are their styles.
    Promise.all([loadStyles("menu.css"), loadStyles("preview.css")]).then(() => {
      if (signal.aborted || !canvas.current || !surface.current) return;
      const made = createDirector(
        app,
        canvas.current,
        (result) => report.current(result),
        () =>
          queueMicrotask(() => {
            const now = made.status();
            const moving = made.stage.phase === "running";
            setStatus((last) => moving && last && isCloseTo(last, now) ? last : now);
          }),
      );
      listen(surface.current, made, app, signal);
      signal.addEventListener("abort", made.close);
      setDirector(made);
    }, ({ message }) => app.notify(message));
    return () => mounted.abort();
  }, [app]);

  // In this order, opening a draft or pressing Run calls off the edit that comes with it.
  useLayoutEffect(() => director?.edit(guest), [guest.file, guest.source]);
  useLayoutEffect(() => director?.open(guest), [director, id]);
  useLayoutEffect(() => {
    director?.run(guest);
    if (status && !status.botPlays) surface.current?.focus();
  }, [runs]);
  useLayoutEffect(() => {
    if (director && pads.current) layOutPads(pads.current, peopleOf(director, app));
  }, [status?.take, status?.botPlays]);

  const waiting = status && !status.botPlays && status.paused && !compact;
  const invitation = status?.over ? "Game over. Tap to play again." : "Tap or press Space to play.";
  return (
    <div
      class={compact ? "live compact" : "live"}
      data-tick={status?.tick}
      data-paused={status?.paused}
    >
      <div
        ref={surface}
        class={app.settings.get("swapSides") ? "live-picture swapped" : "live-picture"}
        role="application"
        aria-label="Live preview"
        tabIndex={0}
      >
        <canvas ref={canvas} />
        <div ref={pads} class="pads" />
        <p class="live-note" role="status">{status?.note || (waiting ? invitation : "")}</p>
      </div>
      {director && <Controls director={director} onTakeOver={() => surface.current?.focus()} />}
    </div>
  );
}

function isCloseTo(last: Status, now: Status): boolean {
  return Math.abs(now.tick - last.tick) < TICKS_PER_RENDER && now.take === last.take &&
    now.paused === last.paused && now.note === last.note && now.botPlays === last.botPlays;
}
