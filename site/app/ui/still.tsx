/** A still of a real run, drawn by a stage of its own. */
import { useEffect, useRef } from "preact/hooks";
import { createSkinCache, skinsOf } from "../../../core/assets/mod.ts";
import { createCanvasRenderer } from "../../../core/browser/mod.ts";
import { plainView } from "../../../core/frame/mod.ts";
import { isGuest } from "../../../core/guest.ts";
import { NO_INPUT } from "../../../core/kernel/mod.ts";
import { startRun } from "../../../core/run.ts";
import { createStage, hostLocally } from "../../../core/stage/mod.ts";
import { type Mix, requirementsOf, resolveMix } from "../../session/mod.ts";
import { FRONT_MIX } from "../state/mod.ts";

/** Late enough that something is happening, and too early for an idle player to have lost. */
const TICK = 150;
const SEED = 3;
/** Upright, where a camera comes closest. The style sheet crops it to a strip. */
const SIZE = { w: 320, h: 340 };

export function Still({ mix, skin }: { mix: Mix; skin: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) drawStill(canvas.current, { ...mix, skin });
  }, [mix.game, mix.mods?.join(), skin]);
  return <canvas class="picture" ref={canvas} aria-hidden="true" />;
}

async function drawStill(canvas: HTMLCanvasElement, mix: Mix): Promise<void> {
  const { game, plugins: all, skin } = await resolveMix(mix);
  const findSkin = (name: string) =>
    Promise.resolve(skinsOf(all).find((each) => each.name === name));
  const skinCache = createSkinCache({ findSkin });
  // A skin that cannot be loaded is shown as it would be played: in the default look.
  await skinCache.select(skin?.name ?? "").catch(() => {});

  // Guests run only in the sandbox. For a guest's game, the front game shows the skin.
  const plugins = isGuest(game)
    ? (await resolveMix({ ...FRONT_MIX, skin: mix.skin })).plugins
    : all.filter((plugin) => ![plugin, ...requirementsOf(plugin)].some(isGuest));
  const run = startRun({ plugins, seed: SEED });
  while (run.tick < TICK && !run.over) run.step();
  canvas.classList.toggle("tall", run.plan.field.h > run.plan.field.w);
  const { w, h } = SIZE;
  const pixelRatio = Math.ceil(devicePixelRatio);
  Object.assign(canvas, { width: w * pixelRatio, height: h * pixelRatio });

  const stage = createStage({ renderer: createCanvasRenderer(canvas), requestFrame() {} });
  stage.redraw({ ...plainView(w, h), pixelRatio });
  stage.open([{
    run: hostLocally(run),
    input: { sample: () => NO_INPUT },
    resources: skinCache.resources(),
  }]);
  run.close();
}
