/** One launch of a player's run, which can be brought to any tick of its recorded inputs. */
import { type Asset, createFrame, type Frame, type View } from "../../core/frame/mod.ts";
import { type Input, type InputChange, TICKS_PER_SECOND } from "../../core/kernel/mod.ts";
import { playBack, restoreSnapshot, type Snapshot, takeSnapshot } from "../../core/replay/mod.ts";
import type { HostedRun } from "../../core/stage/mod.ts";

/** A seek goes by batches of this many ticks. A native run is saved before each, at first. */
const BATCH_TICKS = 10 * TICKS_PER_SECOND;
/** After 85 minutes there are this many. Every other is dropped, and they come half as often. */
const MAX_SNAPSHOTS = 512;
/** The longest that a seek holds the thread. */
const SLICE_MS = 12;

export interface SeekableRun {
  /** How many recorded ticks it has played. */
  readonly tick: number;
  /** The sprites and sounds so far. A run sends each only once, and each new pane needs them all. */
  readonly assets: readonly Asset[];
  /** Plays the recorded inputs up to a later tick, all at once. */
  playTo(tick: number): void;
  /** Only a native run that has not failed can go back. */
  canReach(tick: number): boolean;
  /** Comes one slice of time nearer to a tick that it can reach, and says whether it is there. */
  seekTowards(tick: number): Promise<boolean>;
  /** Draws a frame that is never shown, so that the sounds of skipped ticks are not heard. */
  drawUnseen(view: View): Promise<Frame>;
  /** The run for a stage, whose steps go to `step`. It works until the next seek or `close`. */
  forStage(step: (input: Input) => void): HostedRun;
  close(): void;
}

export function createSeekableRun(run: HostedRun, changes: readonly InputChange[]): SeekableRun {
  const { local } = run;
  const assets: Asset[] = [];
  /** One for each multiple of `gapTicks` that has been reached. */
  let snapshots: Snapshot[] = [];
  let gapTicks = BATCH_TICKS;
  let inputs = playBack(changes);
  let tick = 0;
  let onStage: HostedRun | undefined;

  const canRestore = () => snapshots.length > 0 && !local?.fault;

  function playTo(goal: number): void {
    while (tick < goal) {
      if (local && !local.over && tick === snapshots.length * gapTicks) {
        if (snapshots.length === MAX_SNAPSHOTS) {
          snapshots = snapshots.filter((_, index) => index % 2 === 0);
          gapTicks *= 2;
        }
        snapshots.push(takeSnapshot(local));
      }
      run.step(inputs.sample(++tick, 0));
    }
  }

  function restoreIfNearer(goal: number): void {
    const index = Math.min(Math.floor(goal / gapTicks), snapshots.length - 1);
    const savedTick = index * gapTicks;
    if (!local || !canRestore() || (savedTick <= tick && tick <= goal)) return;
    restoreSnapshot(local, snapshots[index]);
    tick = savedTick;
    inputs = playBack(changes);
  }

  const draw: HostedRun["draw"] = (view, spare, deliver) =>
    run.draw(view, spare, (frame) => {
      assets.push(...frame.assets);
      deliver(frame);
    });

  return {
    get tick() {
      return tick;
    },
    assets,
    playTo,
    canReach: (goal) => tick <= goal || canRestore(),
    async seekTowards(goal) {
      onStage = undefined;
      restoreIfNearer(goal);
      const untilMs = Date.now() + SLICE_MS;
      while (tick < goal && Date.now() < untilMs) {
        playTo(Math.min(goal, tick + BATCH_TICKS));
        // The sandbox works in its own time, and a queue there could not be called off.
        if (!local) await run.summary();
      }
      if (tick < goal) await new Promise((resume) => setTimeout(resume));
      return tick === goal;
    },
    drawUnseen: (view) => new Promise((deliver) => draw(view, createFrame(), deliver)),
    forStage(step) {
      const hosted: HostedRun = {
        plan: run.plan,
        summary: run.summary,
        tickMs: run.tickMs,
        step(input) {
          if (onStage === hosted) step(input);
        },
        draw(view, spare, deliver) {
          if (onStage !== hosted) return;
          draw(view, spare, (frame) => {
            if (onStage === hosted) deliver(frame);
          });
        },
        // The stage closes a pane at each seek, and the run outlives that.
        close() {},
      };
      return onStage = hosted;
    },
    close() {
      onStage = undefined;
      run.close();
    },
  };
}
