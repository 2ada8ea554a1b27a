/** Plays a replay on a canvas: where it stands, where it is going, and how fast. */
import { skinsOf } from "../../../../core/assets/mod.ts";
import { describeFault, type Fault, NO_INPUT } from "../../../../core/kernel/mod.ts";
import type { Replay } from "../../../../core/replay/mod.ts";
import { launch } from "../../../session/mod.ts";
import { type App, messageOf, REDUCED_MOTION, soundOf } from "../../state/mod.ts";
import { createProjector } from "../../ui/mod.ts";
import { setupToWatch } from "./launch.ts";
import { createReel } from "./reel.ts";

/** A reel knows its own inputs. */
const HANDS_OFF = { sample: () => NO_INPUT };

export type Deck = ReturnType<typeof createDeck>;

export function createDeck(
  app: App,
  replay: Replay,
  canvas: HTMLCanvasElement,
  onChange: () => void,
) {
  const { settings } = app;
  const projector = createProjector(canvas, follow);
  const { stage, speaker } = projector;
  /** Why it cannot be played, or what failed as it played. */
  let problem = "";
  const setup = setupToWatch(app, replay);
  const onFault = (fault: Fault) => problem = describeFault(fault);
  const reel = createReel(async () => {
    const hosted = await launch(await setup, app.sandbox, { onFault });
    return { hosted, local: hosted.local };
  }, replay);
  /** The tick that the reel is being wound to, if it is. */
  let goal: number | undefined;
  let [paused, closed, broken] = [false, false, false];

  const shown = () => stage.panes[0]?.frames.current;
  const hasEnded = () => stage.phase === "over" || (shown()?.tick ?? 0) >= replay.ticks;

  /** Only the latest goal counts, so a finger can drag as fast as it likes. */
  async function seek(tick: number): Promise<void> {
    const winding = goal !== undefined;
    goal = Math.max(0, Math.min(replay.ticks, Math.round(tick)));
    stage.pause();
    onChange();
    if (winding) return;
    try {
      for (let reached = -1; reached !== goal && !closed;) {
        const aim: number = goal;
        if (await reel.windTowards(aim)) await project().then(() => reached = aim);
        onChange();
      }
    } catch (error) {
      [problem, broken] = [messageOf(error), true];
    }
    goal = undefined;
    roll();
  }

  async function project(): Promise<void> {
    const skins = skinsOf((await setup).plugins);
    const skin = skins.find(({ name }) => name === settings.get("skin"))?.name ?? "";
    const cut = await reel.cut(projector.view);
    await projector.show({ ...cut, cast: { skins, skin } }, HANDS_OFF, () => {});
  }

  function roll(): void {
    if (closed) return;
    if (paused || broken || hasEnded()) stage.pause();
    else if (goal === undefined) {
      stage.start(performance.now());
      stage.resume(performance.now(), true);
    }
    onChange();
  }

  function follow(): void {
    // A recording may stop before its run does.
    if (stage.phase === "running" && hasEnded()) stage.pause();
    if (!closed) onChange();
  }

  function setPaused(value: boolean): void {
    paused = value;
    roll();
  }

  /** After the end, it plays again from the start. */
  function toggle(): void {
    if (goal === undefined && hasEnded()) {
      paused = false;
      seek(0);
    } else setPaused(!paused);
  }

  function pauseIfHidden(): void {
    if (document.hidden) setPaused(true);
  }

  speaker.configure({ ...soundOf(settings), vibration: false });
  stage.reducedMotion = REDUCED_MOTION[settings.get("motion")];
  document.addEventListener("visibilitychange", pauseIfHidden);
  seek(0);

  return {
    seek,
    setPaused,
    toggle,
    setSpeed(speed: number): void {
      stage.timeScale = speed;
      onChange();
    },
    status() {
      const { tick = 0, score = 0 } = shown() ?? {};
      const ended = goal === undefined && hasEnded();
      return {
        tick: goal ?? tick,
        score,
        /** How far the reel has come, while it is being wound. */
        wound: goal === undefined ? undefined : Math.min(reel.tick, goal),
        playing: !paused && !broken && !ended,
        speed: stage.timeScale,
        ended,
        problem: ended || broken ? problem : "",
        broken,
      };
    },
    close(): void {
      closed = true;
      document.removeEventListener("visibilitychange", pauseIfHidden);
      projector.close();
      reel.close();
    },
  };
}
