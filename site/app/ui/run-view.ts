/** A stage of its own, for a preview or a replay: it shows one take at a time, with skin and sound. */
import { createSkinCache, type SkinCache } from "../../../core/assets/mod.ts";
import {
  type BrowserSpeaker,
  createCanvasRenderer,
  createSpeaker,
  watchScreen,
} from "../../../core/browser/mod.ts";
import {
  type Asset,
  createFlashGuard,
  plainView,
  type Skin,
  type View,
} from "../../../core/frame/mod.ts";
import {
  createStage,
  type HostedRun,
  type InputSource,
  type Screen,
  type Stage,
} from "../../../core/stage/mod.ts";

/** A run that has been brought to some moment out of sight. */
interface Take {
  readonly run: HostedRun;
  readonly cast: { readonly skins: readonly Skin[]; readonly skin: string };
  /** The sprites and sounds that it has introduced so far. */
  readonly opening: { readonly assets: readonly Asset[] };
}

export interface Projector {
  readonly stage: Stage;
  readonly speaker: BrowserSpeaker;
  readonly view: View;
  /** Resolves once the take's first picture is up. If its skin is refused, the last take stays. */
  show(take: Take, input: InputSource, onStaged: () => void): Promise<void>;
  close(): void;
}

/** While the bot thinks for longer than this, the clock waits for it. */
const MAX_AWAITED_FRAMES = 60;

/** A speaker keeps its audio context and its listeners for good, so each projector shares the one. */
let sharedSpeaker: BrowserSpeaker | undefined;

/** `onChange` is told of each picture and each change of phase. */
export function createProjector(
  canvas: HTMLCanvasElement,
  onChange: () => void,
): Projector {
  const speaker = sharedSpeaker ??= createSpeaker();
  const guard = createFlashGuard();
  let worn: SkinCache | undefined;
  let view: Screen = { ...plainView(1, 1), pixelRatio: 1 };
  let frameRequest = 0;
  let closed = false;

  const stage = createStage({
    renderer: createCanvasRenderer(canvas),
    requestFrame: (callback) => frameRequest = requestAnimationFrame(callback),
    onPhase(phase) {
      speaker.setAwake(phase === "running");
      onChange();
    },
    onPresented() {
      canvas.classList.remove("blank");
      worn?.endFrame();
      onChange();
    },
  });
  const stopWatching = watchScreen(canvas, canvas, (screen) => {
    if (!screen.w || !screen.h) return;
    // A new size wipes the canvas to black, until the worker has drawn for it.
    if (screen.w !== view.w || screen.h !== view.h) canvas.classList.add("blank");
    stage.redraw(view = screen);
  });

  return {
    stage,
    speaker,
    get view() {
      return view;
    },
    async show(take, input, onStaged) {
      // A skin cache knows a skin by its name, and an edit changes the skin under the same name.
      const skinCache = createSkinCache({
        findSkin: (name) => Promise.resolve(take.cast.skins.find((skin) => skin.name === name)),
      });
      await skinCache.select(take.cast.skin);
      if (closed) return take.run.close();
      const resources = (worn = skinCache).resources();
      resources.learn(take.opening.assets);
      onStaged();
      stage.open([{ run: tether(take.run), input, resources, speaker, guard }]);
      // This second picture is what the first tick blends from.
      stage.redraw();
      await take.run.summary();
    },
    close() {
      closed = true;
      stopWatching();
      cancelAnimationFrame(frameRequest);
      for (const pane of stage.panes) pane.close();
      speaker.setAwake(false);
    },
  };
}

/** Keeps a run from falling far behind the stage, and from reaching it after it has left. */
function tether(run: HostedRun): HostedRun {
  let closed = false;
  let awaited = 0;
  return {
    plan: run.plan,
    step: (input) => awaited < MAX_AWAITED_FRAMES && run.step(input),
    summary: run.summary,
    draw(view, spare, deliver) {
      awaited++;
      run.draw(view, spare, (frame) => {
        awaited--;
        if (!closed) deliver(frame);
      });
    },
    close() {
      closed = true;
      run.close();
    },
  };
}
