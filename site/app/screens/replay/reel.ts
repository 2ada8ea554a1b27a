/** A recorded run that can be wound to any tick, a slice at a time, so that the page stays alive. */
import { type Asset, createFrame, type View } from "../../../../core/frame/mod.ts";
import { type InputChange, TICKS_PER_SECOND } from "../../../../core/kernel/mod.ts";
import {
  playBack,
  type Replay,
  restoreSnapshot,
  type Snapshot,
  takeSnapshot,
} from "../../../../core/replay/mod.ts";
import type { Run } from "../../../../core/run.ts";
import type { HostedRun, InputSource } from "../../../../core/stage/mod.ts";
import { recordingOf } from "../../../session/mod.ts";

/** Winding goes by stretches of this many ticks. A run in this thread is saved after each. */
const STRETCH_TICKS = 10 * TICKS_PER_SECOND;
/** The page gets a turn after this much winding. */
const SLICE_MS = 12;

export interface Reel {
  /** The ticks that have been played, up to the recording's length. */
  readonly tick: number;
  /** Comes one slice nearer to a tick, and says whether it is there. One call at a time. */
  windTowards(tick: number): Promise<boolean>;
  /** The run from here on, for a stage. It plays the recording, until the reel is next wound. */
  cut(view: View): Promise<{ run: HostedRun; opening: { assets: Asset[] } }>;
  close(): void;
}

interface Launched {
  readonly hosted: HostedRun;
  readonly local?: Run;
}

/** One launch of the replay's run. */
interface Strip extends Launched {
  inputs: InputSource;
  tick: number;
  /** A run introduces each asset once, and each cut needs them all. */
  readonly assets: Asset[];
}

/** `launch` starts the replay's run at tick 0, which is the only way back for one in the sandbox. */
export function createReel(launch: () => Promise<Launched>, replay: Replay): Reel {
  let strip: Strip | undefined;
  let recording: readonly InputChange[] | undefined;
  /** The cut that may move the run. */
  let live: HostedRun | undefined;
  let closed = false;
  /** One for the start of each stretch that has been reached. */
  const snapshots: Snapshot[] = [];

  function step(strip: Strip): void {
    const { hosted, local, inputs, tick } = strip;
    if (local && !local.over && tick === snapshots.length * STRETCH_TICKS) {
      snapshots.push(takeSnapshot(local));
    }
    hosted.step(inputs.sample(++strip.tick, 0));
  }

  async function relaunch(): Promise<Strip> {
    strip?.hosted.close();
    strip = undefined;
    const launched = await launch();
    if (closed) launched.hosted.close();
    recording ??= recordingOf(replay, launched.hosted.plan);
    return strip = { ...launched, inputs: playBack(recording), tick: 0, assets: [] };
  }

  /** The run at or before the goal, and as near to it as can be had without playing. */
  async function approach(goal: number): Promise<Strip> {
    const canGoBack = snapshots.length && !strip?.local?.fault;
    const near = strip && (strip.tick <= goal || canGoBack) ? strip : await relaunch();
    const stretch = Math.min(Math.floor(goal / STRETCH_TICKS), snapshots.length - 1);
    const tick = stretch * STRETCH_TICKS;
    if (near.local && !near.local.fault && (near.tick > goal || near.tick < tick)) {
      restoreSnapshot(near.local, snapshots[stretch]);
      Object.assign(near, { tick, inputs: playBack(recording ?? []) });
    }
    return near;
  }

  return {
    get tick() {
      return strip?.tick ?? 0;
    },
    async windTowards(goal) {
      live = undefined;
      const near = await approach(goal);
      const untilMs = Date.now() + SLICE_MS;
      while (near.tick < goal && !closed && Date.now() < untilMs) {
        const end = Math.min(goal, near.tick + STRETCH_TICKS);
        while (near.tick < end) step(near);
        // The sandbox works in its own time, and a queue there could not be called off.
        if (!near.local) await near.hosted.summary();
      }
      if (near.tick < goal) await new Promise((resume) => setTimeout(resume));
      return near.tick === goal && !closed;
    },
    async cut(view) {
      const current = strip ?? await relaunch();
      const { hosted, assets } = current;
      let over = false;
      const run: HostedRun = live = {
        plan: hosted.plan,
        summary: hosted.summary,
        close() {},
        step(input) {
          if (live !== run) return;
          if (current.tick < replay.ticks) step(current);
          // The scene after the end plays out. A recording that only stops goes no further.
          else if (over) hosted.step(input);
        },
        draw(view, spare, deliver) {
          if (live !== run) return;
          hosted.draw(view, spare, (frame) => {
            assets.push(...frame.assets);
            over = frame.over;
            deliver(frame);
          });
        },
      };
      // This picture is never shown, so the sounds of the ticks that were wound past are not heard.
      await new Promise((drawn) => run.draw(view, createFrame(), drawn));
      return { run, opening: { assets: [...assets] } };
    },
    close() {
      [closed, live] = [true, undefined];
      strip?.hosted.close();
    },
  };
}
