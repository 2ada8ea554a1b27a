/** Plays a replay on a canvas: its own rules, in this device's skin. */
import { computed, signal } from "@preact/signals";
import { describeFault, type Fault } from "../../../../core/kernel/mod.ts";
import type { Replay } from "../../../../core/replay/mod.ts";
import { planRun } from "../../../../core/setup.ts";
import {
  EMPTY_TIMELINE,
  launch,
  mixOfReplay,
  type Playable,
  recordingOf,
  resolveMix,
} from "../../../session/mod.ts";
import { type App, messageOf } from "../../state/mod.ts";
import { createRunView } from "../../ui/mod.ts";

export type Playback = ReturnType<typeof createPlayback>;

export function createPlayback(app: App, replay: Replay, canvas: HTMLCanvasElement) {
  const { player, state, close } = createRunView(app, canvas);
  const speed = signal(1);
  const resolved = mixOfReplay(replay, app.sandbox)
    .then((mix) => resolveMix({ ...mix, skin: app.settings.get("skin") }));

  async function launchReplay(onFault: (fault: Fault) => void): Promise<Playable> {
    const setup = { ...await resolved, seed: replay.seed };
    const changes = recordingOf(replay, planRun(setup));
    const run = await launch(setup, app.sandbox, { onFault });
    return { run, setup, input: { kind: "replay", changes } };
  }

  const status = computed(() => {
    const now = state.value;
    const ended = now.kind === "ended";
    const fault = ended && now.fault ? describeFault(now.fault) : "";
    return {
      tick: now.tick,
      score: now.score,
      /** How far a seek has come, while there is one. */
      reached: now.kind === "seeking" ? now.reached : undefined,
      playing: (now.kind === "seeking" ? now.then : now.kind) === "playing",
      speed: speed.value,
      ended,
      broken: now.kind === "failed",
      problem: now.kind === "failed" ? messageOf(now.error) : fault,
    };
  });

  function pauseIfHidden(): void {
    if (document.hidden) player.setPlaying(false);
  }

  document.addEventListener("visibilitychange", pauseIfHidden);
  player.load({ launch: launchReplay }, { ...EMPTY_TIMELINE, length: replay.ticks });
  player.setPlaying(true);

  return {
    status,
    seek: player.seek,
    setPaused: (paused: boolean) => player.setPlaying(!paused),
    /** After the end, it plays again from the start. */
    toggle(): void {
      const { ended, playing } = status.value;
      if (ended) player.seek(0);
      player.setPlaying(!playing);
    },
    setSpeed(value: number): void {
      player.stage.timeScale = speed.value = value;
    },
    close(): void {
      document.removeEventListener("visibilitychange", pauseIfHidden);
      close();
    },
  };
}
