/** The play screen's picture and sound, which follow the settings and the mix's skin. */
import { effect } from "@preact/signals";
import { createSkinCache, skinsOf } from "../../../../core/assets/mod.ts";
import type { BrowserSpeaker } from "../../../../core/browser/mod.ts";
import type { Skin } from "../../../../core/frame/mod.ts";
import type { Booted } from "../../boot/mod.ts";
import { type PlayApp, REDUCED_MOTION, soundOf } from "../../state/mod.ts";
import type { Output } from "./attempt.ts";

export interface PlayOutput extends Output {
  /** If the skin cannot be loaded, a notice says so and the last one stays. */
  selectSkin(skin?: Skin): Promise<void>;
  /** Sound costs battery, so the speaker is awake only while the stage is. */
  wake(): void;
}

export function createOutput(app: PlayApp, { page, host, stage }: Booted): PlayOutput {
  const { settings } = app;
  /** The controls do not wait for it. */
  let speaker: BrowserSpeaker | undefined;
  const skinCache = createSkinCache({
    findSkin: (name) =>
      Promise.resolve(skinsOf(app.playing.peek().setup.plugins).find((skin) => skin.name === name)),
    onChange: () => stage.redraw(),
  });
  let selected: Skin | undefined;

  async function selectSkin(skin?: Skin): Promise<void> {
    // The cache knows skins by name, so it must forget one whose guest has been replaced.
    if (skin !== selected && skin?.name === selected?.name) {
      await skinCache.select("");
      skinCache.endFrame();
    }
    selected = skin;
    await skinCache.select(skin?.name ?? "").catch(app.report);
  }

  host.onIdle = () => speaker?.setAwake(false);
  // A hidden page gets no more frames, so the stage cannot say that it has gone idle.
  document.addEventListener("visibilitychange", () => document.hidden && speaker?.setAwake(false));
  import("./speaker.ts").then(({ createSpeaker }) => {
    const { configure, setAwake } = speaker = createSpeaker();
    effect(() => configure(soundOf(settings)));
    setAwake(stage.phase === "running");
  }).catch(app.report);
  effect(() => void page.main.classList.toggle("swapped", settings.get("swapSides")));
  effect(() => {
    stage.reducedMotion = REDUCED_MOTION[settings.get("motion")];
    queueMicrotask(stage.redraw);
  });

  return {
    skinCache,
    speaker: {
      play: (sound, cue) => speaker?.play(sound, cue),
      followSong: (song, music) => speaker?.followSong(song, music),
    },
    currentFrame: () => stage.panes[0].frames.current,
    selectSkin,
    wake: () => speaker?.setAwake(true),
  };
}
