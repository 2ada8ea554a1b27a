/** Watches the stage by standing between it and its host, and steps out again when it stops. */
import type { SkinCache } from "../../../../../core/assets/mod.ts";
import {
  compare,
  createDebugReader,
  type DebugReader,
  type Sample,
  type Statistics,
} from "../../../../../core/debug/mod.ts";
import { STRIDE } from "../../../../../core/frame/mod.ts";
import type { Plugin } from "../../../../../core/mod.ts";
import type { Booted } from "../../../boot/mod.ts";

/** The overlay changes this often. Each figure covers the last second, and so holds still. */
const SAMPLES_PER_SECOND = 4;
const SAMPLE_MS = 1000 / SAMPLES_PER_SECOND;
const UNTIMED = { frames: 0, gapMs: 0, workMs: 0 };

export interface Listeners {
  onPicture(): void;
  onStatistics(statistics: Statistics): void;
  /** Only while pictures are coming. */
  onSecond(statistics: Statistics): void;
}

export interface Monitor {
  showHitboxes(shown: boolean): void;
  stop(): void;
}

export function startMonitor(
  { host, stage }: Booted,
  skinCache: SkinCache,
  debug: Plugin,
  listeners: Listeners,
): Monitor {
  const { requestFrame, onPresented, onIdle } = host;
  const options = { on: true, hitboxes: false };
  const nowMs = () => performance.now();
  let timed = { ...UNTIMED };
  let panes: typeof stage.panes = [];
  let readers: DebugReader[] = [];
  let samples: Sample[] = [];
  let [frame, samplesDue] = [0, 0];
  /** When the last refresh was, unless the stage has been idle since. */
  let refreshedMs: number | undefined;

  const readAll = () => Promise.all(readers.map((read) => read({ ...options })));

  /** Gives the figures since the oldest of up to `span` earlier samples. */
  async function sample(span: number): Promise<Statistics> {
    const history = samples;
    const counts = {
      frame,
      timed: { ...timed },
      commands: panes.reduce((sum, { frames }) => sum + frames.current.length / STRIDE, 0),
      assets: skinCache.cache.statistics.size,
    };
    const latest = { ...counts, runs: (await readAll()).filter((run) => !!run) };
    history.push(latest);
    history.splice(0, history.length - span - 1);
    const statistics = compare(history[0], latest);
    if (history === samples) listeners.onStatistics(statistics);
    return statistics;
  }

  function meetRuns(): void {
    panes = stage.panes;
    readers = panes.flatMap(({ pane }) =>
      !pane.ghost && createDebugReader(pane.run, debug, nowMs) || []
    );
    samples = [];
    timed = { ...UNTIMED };
    frame = samplesDue = 0;
    // The stage may be in the middle of a picture, so the one with hitboxes in it comes after.
    sample(1).then(() => stage.redraw());
  }

  function timeRefresh(refresh: (atMs: number) => void, atMs: number): void {
    const [lastMs, startMs] = [refreshedMs, nowMs()];
    refreshedMs = atMs;
    refresh(atMs);
    // The refresh that finds the stage idle may have waited for as long as the page was hidden.
    if (lastMs === undefined || refreshedMs === undefined || !options.on) return;
    timed.frames++;
    timed.gapMs += atMs - lastMs;
    timed.workMs += nowMs() - startMs;
    const before = samplesDue;
    samplesDue = Math.floor(timed.gapMs / SAMPLE_MS);
    if (samplesDue === before) return;
    const second = (due: number) => Math.floor(due / SAMPLES_PER_SECOND);
    const sampled = sample(SAMPLES_PER_SECOND);
    if (second(samplesDue) > second(before)) sampled.then(listeners.onSecond);
  }

  host.requestFrame = (refresh) => requestFrame((atMs) => timeRefresh(refresh, atMs));
  host.onIdle = () => {
    refreshedMs = undefined;
    onIdle?.();
  };
  host.onPresented = () => {
    onPresented?.();
    frame++;
    if (panes !== stage.panes) meetRuns();
    // A still picture is sampled by itself, so that the figures of a single step are that step's.
    else if (stage.held || stage.phase === "start") sample(1);
    listeners.onPicture();
  };
  meetRuns();

  function tell(change: Partial<typeof options>): void {
    Object.assign(options, change);
    readAll();
    stage.redraw();
  }

  return {
    showHitboxes: (hitboxes) => tell({ hitboxes }),
    stop() {
      Object.assign(host, { requestFrame, onPresented, onIdle });
      tell({ on: false });
    },
  };
}
