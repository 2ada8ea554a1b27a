/** The session's player on a canvas, with skin and sound, for a replay or the Workshop's preview. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { createSkinCache, type SkinCache, skinsOf } from "../../../core/assets/mod.ts";
import { createCanvasRenderer, createShaper, watchScreen } from "../../../core/browser/mod.ts";
import { createFlashGuard, plainView } from "../../../core/frame/mod.ts";
import type { Screen } from "../../../core/stage/mod.ts";
import { language, translate } from "../../languages/mod.ts";
import { createPlayer, type Playable, type Player, type PlayerState } from "../../session/mod.ts";
import { type App, REDUCED_MOTION, soundOf } from "../state/mod.ts";
import { createSlowMotionNotice } from "./slow-motion.ts";
import { sharedSpeaker } from "./speaker.ts";

export interface RunView<P extends Playable> {
  readonly player: Player<P>;
  readonly state: ReadonlySignal<PlayerState<P>>;
  close(): void;
}

/** `standsFor` may give the width of a screen, in CSS pixels, that the canvas is a small copy of. */
export function createRunView<P extends Playable>(
  { settings }: App,
  canvas: HTMLCanvasElement,
  standsFor?: () => number | undefined,
): RunView<P> {
  const speaker = sharedSpeaker();
  const guard = createFlashGuard({ shaper: createShaper(), translate });
  const state = signal<PlayerState<P>>({ kind: "empty", tick: 0, length: 0, score: 0 });
  const slowMotion = createSlowMotionNotice(canvas);
  let skinCache: SkinCache | undefined;
  let view: Screen = { ...plainView(1, 1), pixelRatio: 1 };
  let frameRequest = 0;

  const player = createPlayer<P>({
    renderer: createCanvasRenderer(canvas),
    requestFrame: (callback) => frameRequest = requestAnimationFrame(callback),
    view: () => view,
    async outputsFor({ setup }) {
      const skins = skinsOf(setup.plugins);
      // A cache knows a skin by its name, and an edit changes the skin under the same name.
      const fresh = createSkinCache({
        findSkin: (name) => Promise.resolve(skins.find((skin) => skin.name === name)),
      });
      await fresh.select(setup.skin?.name ?? "");
      skinCache = fresh;
      return { resources: fresh.resources(), speaker, guard };
    },
    onState: (next) => state.value = next,
    onTicks: slowMotion.count,
    onPhase(phase) {
      slowMotion.reset();
      if (phase === "running") {
        const sound = soundOf(settings);
        const isPerson = state.peek().playable?.input.kind === "person";
        speaker.configure({ ...sound, vibration: sound.vibration && isPerson });
      }
      speaker.setAwake(phase === "running");
    },
    onPresented() {
      // A frame that was drawn for the last size leaves some or all of the new one black.
      const { w, h } = player.stage.panes[0]?.frames.current.hud ?? {};
      if (w === view.w && h === view.h) canvas.classList.remove("blank");
      skinCache?.endFrame();
    },
  });
  player.stage.reducedMotion = REDUCED_MOTION[settings.get("motion")];
  const stopWatching = watchScreen(canvas, canvas, (actual) => {
    if (!actual.w || !actual.h) return;
    const screen = enlarged(actual, (standsFor?.() ?? actual.w) / actual.w);
    // A new size wipes the canvas to black, until the worker has drawn for it.
    if (screen.w !== view.w || screen.h !== view.h || screen.pixelRatio !== view.pixelRatio) {
      canvas.classList.add("blank");
    }
    player.stage.redraw(view = screen);
  });
  const stopFollowing = language.subscribe(() => player.stage.redraw());

  return {
    player,
    state,
    close() {
      stopWatching();
      stopFollowing();
      player.close();
      slowMotion.close();
      cancelAnimationFrame(frameRequest);
      speaker.setAwake(false);
    },
  };
}

/** The same device pixels, as more CSS pixels. A canvas here has no notch. */
function enlarged(screen: Screen, scale: number): Screen {
  const [w, h] = [screen.w * scale, screen.h * scale];
  return { ...screen, w, h, safe: { x: 0, y: 0, w, h }, pixelRatio: screen.pixelRatio / scale };
}
