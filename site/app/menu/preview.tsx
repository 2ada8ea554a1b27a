/** A still of a real run, drawn by a stage of its own. */
import { useEffect, useRef } from "preact/hooks";
import { createWardrobe, dressPlugins, skinsOf } from "../../../core/assets/mod.ts";
import { plainView } from "../../../core/frame/frame.ts";
import { NO_INPUT } from "../../../core/kernel/input.ts";
import type { Plugin } from "../../../core/plugin.ts";
import { isGuest } from "../../../core/sandbox/sandbox.ts";
import { hostLocally } from "../../../core/stage/hosted.ts";
import type { Booted } from "../boot/mod.ts";
import { needsOf } from "../line-up.ts";

/** Late enough that something is happening, and too early for an idle player to have lost. */
const TICK = 150;
const SEED = 3;
/** Upright, where a camera comes closest. The style sheet crops it to a strip. */
const SIZE = { w: 320, h: 340 };

interface PreviewProps {
  booted: Booted;
  /** The game first. */
  plugins: readonly Plugin[];
  skin: string;
}

export function Preview({ booted, plugins, skin }: PreviewProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) drawStill(canvas.current, { booted, plugins, skin });
  }, [plugins.map(({ name }) => name).join(), skin]);
  return <canvas class="preview" ref={canvas} aria-hidden="true" />;
}

async function drawStill(canvas: HTMLCanvasElement, { booted, plugins, skin }: PreviewProps) {
  const findSkin = (name: string) =>
    Promise.resolve(skinsOf(plugins).find((found) => found.name === name));
  const wardrobe = createWardrobe({ findSkin });
  // A skin that cannot be worn is previewed as it would be played: in the default look.
  await wardrobe.wear(skin).catch(() => {});

  // Guests run only in the sandbox. In a guest's game, the front game models the skin.
  const { GAMES, loadPlugin } = booted.catalogue;
  const [front] = Object.values(GAMES);
  const runnable = isGuest(plugins[0])
    ? await Promise.all(front.map(loadPlugin))
    : plugins.filter((plugin) => ![plugin, ...needsOf(plugin)].some(isGuest));
  const dressed = await dressPlugins(runnable, skin, loadPlugin);
  const run = booted.startRun({ plugins: dressed, seed: SEED });
  while (run.tick < TICK && !run.over) run.step();
  canvas.classList.toggle("tall", run.plan.field.h > run.plan.field.w);
  const { w, h } = SIZE;
  const pixelRatio = Math.ceil(devicePixelRatio);
  Object.assign(canvas, { width: w * pixelRatio, height: h * pixelRatio });

  const { createStage, createCanvasRenderer } = booted;
  const stage = createStage({ renderer: createCanvasRenderer(canvas), requestFrame() {} });
  stage.redraw({ ...plainView(w, h), pixelRatio });
  stage.open([{
    run: hostLocally(run),
    input: { sample: () => NO_INPUT },
    looks: wardrobe.looks(),
  }]);
  run.close();
}
