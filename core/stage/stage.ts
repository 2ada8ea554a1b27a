/** The stage: it owns the clock and the phase, steps its runs together, and shows them. */
import { plainView } from "../frame/frame.ts";
import { createBasicPresenter, type Presenter } from "../frame/presenter.ts";
import type { Renderer } from "../frame/renderer.ts";
import { createLoop } from "./loop.ts";
import { type OpenPane, openPane, type Pane, type Screen } from "./pane.ts";

export type Phase = "start" | "running" | "paused" | "over";

/** After a pause, the stage counts this many beats before ticks come again. */
const COUNT_IN = { beats: 3, beatMs: 400 };
/** A device that needs more ticks than this for each picture slows down, and never falls behind. */
const MAX_TICKS_PER_PICTURE = 5;
/** The most work on ticks to ask of a worker at once. A press waits for one batch, then its own. */
const MAX_BATCH_MS = 60;

export interface StageHost {
  readonly renderer: Renderer;
  /** Presents on `renderer` for panes with no guard. Until it is set, a basic one does. */
  presenter?: Presenter;
  /** Calls back once, before the screen's next refresh, with the time in milliseconds. */
  requestFrame(callback: (nowMs: number) => void): void;
  onPhase?(phase: Phase): void;
  /** The beats left of the count-in, or 0 when it ends or is called off. */
  onCount?(beats: number): void;
  /** At each refresh in play: the ticks that fell due, those dropped as too late, and the speed. */
  onTicks?(due: number, dropped: number, timeScale: number): void;
  /** A whole picture has been drawn, so nothing is in use. */
  onPresented?(): void;
  /** The last frame has been drawn, and none will follow until something happens. */
  onIdle?(): void;
}

export interface Stage {
  readonly phase: Phase;
  /** The beats left before a paused stage runs again, or 0 if it is not counting in. */
  readonly count: number;
  readonly panes: readonly OpenPane[];
  /** Multiplies the pace that the runs ask for. */
  timeScale: number;
  /** Ticks come only from `step`, until the stage resumes. Input is still heard. */
  readonly held: boolean;
  /** Some tick of these runs was slowed or stepped, so their result is no record. */
  readonly slowed: boolean;
  /** Overrides the screen's own preference, from the next redraw on. */
  reducedMotion?: boolean;
  /** Closes the runs that were here, and shows these at their start. A restart is a new run. */
  open(panes: readonly Pane[]): void;
  /** Draws the present moment again, for a new screen or a change of skin. */
  redraw(screen?: Screen): void;
  start(nowMs: number): void;
  pause(): void;
  /** Counts in, unless it is to go on `atOnce` or was only held, and then runs. */
  resume(nowMs: number, atOnce?: boolean): void;
  /** Holds the stage, and plays exactly one tick. */
  step(nowMs: number): void;
}

export function createStage(host: StageHost): Stage {
  const presenter = createBasicPresenter(host.renderer);
  const loop = createLoop();
  let screen: Screen = { ...plainView(1, 1), pixelRatio: 1 };
  let panes: OpenPane[] = [];
  let guard: Pane["guard"];
  let tick = 0;
  let resumeAtMs = 0;
  let frameRequested = false;
  /** Frames that have been asked for and have not come. The next ticks wait for them all. */
  let awaited = 0;
  /** Ticks that are due, and have not been played. */
  let owed = 0;

  const isStill = ({ pane, frames }: OpenPane) => pane.ghost || frames.current.still;
  const ticking = () =>
    !stage.held && (stage.phase === "running" || (stage.phase === "over" && !panes.every(isStill)));
  /** The pane that sets the pace, and whose song is heard. */
  const leader = () => panes.find(isGoing) ?? panes.find(({ pane }) => !pane.ghost) ?? panes[0];

  function enter(phase: Phase): void {
    stage.phase = phase;
    host.onPhase?.(phase);
    wake();
  }

  function count(beats: number): void {
    if (beats !== stage.count) host.onCount?.(stage.count = beats);
  }

  /** When nothing moves nobody asks for a frame, so an idle stage costs nothing. */
  function wake(): void {
    leader()?.playSong(ticking());
    if (frameRequested || !(ticking() || stage.count)) return;
    frameRequested = true;
    host.requestFrame(refresh);
  }

  function run(nowMs: number): void {
    stage.held = false;
    owed = 0;
    loop.restart(nowMs);
    // Drawing again makes both frames the present one, so the first blend does not step back.
    drawAll();
    for (const { pane } of panes) pane.input.flush?.();
    if (stage.phase === "over") wake();
    else enter("running");
  }

  function refresh(nowMs: number): void {
    frameRequested = false;
    if (stage.count) {
      count(Math.min(stage.count, Math.max(0, Math.ceil((resumeAtMs - nowMs) / COUNT_IN.beatMs))));
      if (!stage.count) run(resumeAtMs);
    }
    if (ticking()) advance(nowMs);
    wake();
    if (!frameRequested) host.onIdle?.();
  }

  function advance(nowMs: number): void {
    const timeScale = stage.timeScale * leader().frames.current.timeScale;
    const due = loop.advance(nowMs, timeScale);
    const dropped = Math.max(0, owed + due - panes.reduce(limitTicks, MAX_TICKS_PER_PICTURE));
    owed += due - dropped;
    host.onTicks?.(due, dropped, timeScale);
    if (awaited) return;
    // Only the last two ticks can be seen.
    playOwed(2);
    // The blend is towards the last tick, so without its frame it would step back.
    present(awaited ? 1 : loop.blend);
  }

  /** Plays each tick that is due, and draws the last few. */
  function playOwed(pictures: number): void {
    let left = owed;
    owed = 0;
    while (left-- > 0) {
      play(loop.dueMs(left));
      if (left < pictures) drawAll();
    }
  }

  function play(dueMs: number): void {
    tick++;
    stage.slowed ||= stage.phase === "running" && (stage.held || stage.timeScale < 1);
    for (let i = 0; i < panes.length; i++) {
      const { pane } = panes[i];
      pane.run.step(pane.input.sample(tick, dueMs));
    }
  }

  function drawAll(paused = false): void {
    awaited += panes.length;
    for (let i = 0; i < panes.length; i++) panes[i].draw(paused);
  }

  function present(blend: number): void {
    const chosen = guard?.begin(host.renderer, screen, stage.reducedMotion) ?? host.presenter ??
      presenter;
    for (let i = 0; i < panes.length; i++) panes[i].present(chosen, blend);
    guard?.end();
    host.onPresented?.();
  }

  function onFrame(): void {
    if (stage.phase !== "over" && !panes.some(isGoing)) enter("over");
    if (--awaited) return;
    if (!ticking()) present(1);
    else if (owed) {
      // These frames are late, so neither they nor the workers wait for the next refresh.
      present(1);
      playOwed(1);
    }
  }

  const stage: { -readonly [Key in keyof Stage]: Stage[Key] } = {
    phase: "start",
    count: 0,
    panes,
    timeScale: 1,
    held: false,
    slowed: false,
    open(newPanes) {
      for (const pane of panes) pane.close();
      // A closed run's last frames may still be on their way.
      const opened: OpenPane[] = newPanes.map((pane) =>
        openPane(pane, () => panes === opened && onFrame())
      );
      stage.panes = panes = opened;
      guard = newPanes.find((pane) => pane.guard)?.guard;
      tick = awaited = owed = 0;
      stage.held = stage.slowed = false;
      count(0);
      enter("start");
      stage.redraw();
    },
    redraw(newScreen = screen) {
      screen = newScreen;
      const reducedMotion = stage.reducedMotion ?? screen.reducedMotion;
      for (const pane of panes) pane.fit({ ...screen, reducedMotion });
      drawAll(stage.phase === "paused");
      if (!ticking()) return;
      // A second picture keeps things from gliding in from where they were on the old screen.
      drawAll();
      present(1);
    },
    start(nowMs) {
      if (stage.phase === "start" && panes.length) run(nowMs);
    },
    pause() {
      count(0);
      if (stage.phase !== "running") return;
      stage.held = false;
      enter("paused");
      stage.redraw();
    },
    resume(nowMs, atOnce) {
      if (stage.held) return run(nowMs);
      if (stage.phase !== "paused" || stage.count) return;
      if (atOnce) return run(nowMs);
      resumeAtMs = nowMs + COUNT_IN.beats * COUNT_IN.beatMs;
      count(COUNT_IN.beats);
      wake();
    },
    step(nowMs) {
      count(0);
      if (stage.phase === "start" || stage.phase === "paused") run(nowMs);
      stage.held = true;
      play(nowMs);
      drawAll();
    },
  };
  return stage;
}

function isGoing({ pane, frames }: OpenPane): boolean {
  return !pane.ghost && !frames.current.over;
}

/** Lowers a limit on the ticks in one batch, to what this pane's run can play promptly. */
function limitTicks(limit: number, { pane: { run } }: OpenPane): number {
  return Math.min(limit, Math.floor(MAX_BATCH_MS / (run.tickMs?.() ?? 0)) || 1);
}
