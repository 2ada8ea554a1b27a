/** The seekable player, under both the replay viewer and the Workshop's preview. */
import type { Frame } from "../../core/frame/mod.ts";
import { type Fault, type Input, NO_INPUT, TICKS_PER_SECOND } from "../../core/kernel/mod.ts";
import { createBot } from "../../core/replay/mod.ts";
import { guestError } from "../../core/sandbox/mod.ts";
import { createStage, type InputSource } from "../../core/stage/mod.ts";
import { createSeekableRun, type SeekableRun } from "./player-run.ts";
import type {
  Playable,
  Player,
  PlayerHost,
  PlayerPhase,
  PlayerSource,
  Timeline,
} from "./player-types.ts";

export const EMPTY_TIMELINE: Timeline = { changes: [], length: 0, moment: 0 };

/** A live run that ends before its moment is shown this long before its end, to leave time to act. */
const EARLY_END_MARGIN_TICKS = TICKS_PER_SECOND;
const NOBODY: InputSource = { sample: () => NO_INPUT };

interface Launch<P extends Playable> {
  readonly source: PlayerSource<P>;
  readonly playable: P;
  readonly seekable: SeekableRun;
  /** In the order that they came. */
  readonly faults: readonly Fault[];
}

/** A launch that has reached its moment. */
interface Prepared<P extends Playable> extends Launch<P> {
  /** Of that moment. It stands in until the stage has a frame of its own. */
  readonly frame: Frame;
  readonly earlyEnd?: number;
}

interface Shown<P extends Playable> extends Prepared<P> {
  /** `"live"` once it has left its timeline, after which the run's own recording is the truth. */
  timeline: Timeline | "live";
}

interface Request<P extends Playable> {
  readonly source: PlayerSource<P>;
  /** Default: the present one, as it is when the work begins. */
  readonly timeline?: Timeline;
}

export function createPlayer<P extends Playable>(host: PlayerHost<P>): Player<P> {
  const stage = createStage({
    ...host,
    onPhase(phase) {
      host.onPhase?.(phase);
      publish();
    },
    onPresented() {
      host.onPresented?.();
      publish();
    },
  });
  let shown: Shown<P> | undefined;
  /** The newest launch. It is not the shown one while that is being replaced. */
  let latest: Launch<P> | undefined;
  let request: Request<P> | undefined;
  let working: Promise<void> | undefined;
  /** What it does whenever it has no request. */
  let resting: { kind: "paused" | "playing" | "closed" } = { kind: "paused" };
  let failure: { kind: "failed"; error: unknown } | undefined;

  const isClosed = () => resting.kind === "closed";
  const isReplay = ({ playable }: Launch<P>) => playable.input.kind === "replay";

  function frame(): Pick<Frame, "tick" | "score" | "over"> {
    const current = stage.panes[0]?.frames.current;
    return current?.tick ? current : shown?.frame ?? { tick: 0, score: 0, over: false };
  }

  function timeline(): Timeline {
    if (request?.timeline) return request.timeline;
    if (shown?.timeline !== "live") return shown?.timeline ?? EMPTY_TIMELINE;
    const { tick } = frame();
    const changes = shown.playable.run.recording().filter((change) => change.tick <= tick);
    return { changes, length: tick, moment: tick };
  }

  function length(): number {
    const known = request?.timeline ?? shown?.timeline ?? EMPTY_TIMELINE;
    return known === "live" ? frame().tick : known.length;
  }

  function hasEnded(): boolean {
    if (!shown) return false;
    if (stage.phase === "over") return true;
    // A replay may stop before its run does. Live play stops even for a cosmetic plugin's fault.
    return isReplay(shown) ? frame().tick >= length() : shown.faults.length > 0;
  }

  function phase(): PlayerPhase {
    if (resting.kind === "closed") return resting;
    if (request?.timeline) {
      const reached = Math.min(latest?.seekable.tick ?? 0, request.timeline.moment);
      return { kind: "seeking", reached, then: resting.kind };
    }
    if (request) return { kind: "reloading" };
    if (!shown) return failure ?? { kind: "empty" };
    return failure ?? (hasEnded() ? { kind: "ended" } : resting);
  }

  function publish(): void {
    if (stage.phase === "running" && hasEnded()) stage.pause();
    const { tick, score } = frame();
    host.onState({
      ...phase(),
      tick: request?.timeline?.moment ?? tick,
      length: length(),
      score,
      playable: shown?.playable,
      fault: shown?.faults.at(-1),
      earlyEnd: tick <= (shown?.earlyEnd ?? -1) ? shown?.earlyEnd : undefined,
    });
  }

  /** Starts or stops the clock, to suit the phase. */
  function updateClock(): void {
    if (resting.kind !== "playing") stage.pause();
    else if (shown && phase().kind === "playing" && stage.phase !== "running") {
      goLive(shown);
      stage.start(performance.now());
      stage.resume(performance.now(), true);
    }
    publish();
  }

  function goLive(current: Shown<P>): void {
    if (isReplay(current)) return;
    if (current.playable.input.kind === "bot") current.playable.run.useBot(createBot);
    current.timeline = "live";
  }

  function stepRun(current: Shown<P>, input: Input): void {
    const { seekable, playable: { run }, timeline } = current;
    if (timeline === "live") run.step(input);
    else if (seekable.tick < timeline.length) {
      seekable.playTo(seekable.tick + 1);
      current.timeline = { ...timeline, moment: seekable.tick };
    } else if (frame().over) run.step(input); // The scene after the end plays out.
  }

  function discardUnshown(): void {
    if (latest?.seekable !== shown?.seekable) latest?.seekable.close();
    latest = shown;
  }

  async function launch(source: PlayerSource<P>, { changes }: Timeline): Promise<Launch<P>> {
    discardUnshown();
    const faults: Fault[] = [];
    const playable = await source.launch((fault) => {
      faults.push(fault);
      if (shown?.faults !== faults || isClosed()) return;
      publish();
      source.onFault?.(fault, shown.playable);
    });
    const { run, input } = playable;
    const seekable = createSeekableRun(run, input.kind === "replay" ? input.changes : changes);
    return latest = { source, playable, seekable, faults };
  }

  /** A replay can be hours long, so it goes a slice at a time, and gives nothing until it is there. */
  async function prepare(source: PlayerSource<P>, at: Timeline): Promise<Prepared<P> | undefined> {
    // A live run is launched afresh, since neither the bot nor the recorder can go back.
    const next =
      latest?.source === source && isReplay(latest) && latest.seekable.canReach(at.moment)
        ? latest
        : await launch(source, at);
    if (isClosed()) return;
    if (isReplay(next)) {
      if (!await next.seekable.seekTowards(at.moment) || isClosed()) return;
      return { ...next, frame: await next.seekable.drawUnseen(host.view()) };
    }
    const prepared = await playWithoutFault(next, at.moment);
    const { over, tick } = prepared.frame;
    if (!over || !tick || isClosed()) return prepared;
    const earlier = Math.max(0, tick - EARLY_END_MARGIN_TICKS);
    const earlyEnd = tick < at.moment ? tick : undefined;
    return { ...await playWithoutFault(await launch(source, at), earlier), earlyEnd };
  }

  async function playWithoutFault(next: Launch<P>, tick: number): Promise<Prepared<P>> {
    next.seekable.playTo(tick);
    const frame = await next.seekable.drawUnseen(host.view());
    if (next.faults.length) throw guestError(next.faults[0]);
    return { ...next, frame };
  }

  async function show(prepared: Prepared<P>, timeline: Timeline): Promise<void> {
    const { source, playable, seekable } = prepared;
    const outputs = await host.outputsFor(playable);
    if (isClosed()) return;
    outputs.resources?.learn(seekable.assets);
    if (shown?.seekable !== seekable) shown?.seekable.close();
    const next = shown = { ...prepared, timeline };
    const run = seekable.forStage((input) => stepRun(next, input));
    const input = playable.input.kind === "person" ? playable.input.source : NOBODY;
    stage.open([{ run, input, ...outputs }]);
    // This second picture is what the first tick blends from.
    stage.redraw();
    // Calls take effect in order, so by this answer both pictures have come.
    await run.summary();
    if (!isClosed()) source.onShown?.(playable);
  }

  /** One request at a time, and always the latest, so those that pile up cost no more workers. */
  async function work(): Promise<void> {
    while (request) {
      const wanted: Request<P> = request;
      const at = timeline();
      try {
        const prepared = await prepare(wanted.source, at);
        if (prepared) await show(prepared, at);
        if (prepared && request === wanted) request = undefined;
      } catch (error) {
        discardUnshown();
        if (request?.source !== wanted.source) continue;
        request = undefined;
        if (!shown || isReplay(shown)) failure = { kind: "failed", error };
        wanted.source.onError?.(error);
      }
      if (request) publish();
    }
    discardUnshown();
    working = undefined;
    updateClock();
  }

  function load(source: PlayerSource<P>, timeline = request?.timeline): Promise<void> {
    if (isClosed()) return Promise.resolve();
    request = { source, timeline };
    failure = undefined;
    const done = working ??= work();
    publish();
    return done;
  }

  return {
    stage,
    timeline,
    load,
    async seek(tick) {
      const source = (request ?? shown)?.source;
      if (!source) return;
      const moment = Math.max(0, Math.min(length(), Math.round(tick)));
      const goal = { ...timeline(), moment };
      stage.pause();
      await load(source, goal);
    },
    setPlaying(playing) {
      if (isClosed()) return;
      resting = { kind: playing ? "playing" : "paused" };
      updateClock();
    },
    step() {
      if (!shown || phase().kind !== "paused") return;
      if (shown.seekable.tick >= length()) goLive(shown);
      stepRun(shown, NO_INPUT);
      stage.redraw();
    },
    close() {
      if (isClosed()) return;
      resting = { kind: "closed" };
      request = undefined;
      discardUnshown();
      shown?.seekable.close();
      for (const pane of stage.panes) pane.close();
      updateClock();
    },
  };
}
