import { setTimeout as sleep } from "node:timers/promises";
import { makeLink } from "../../site/formats/share/mod.ts";
import { controlsOf } from "../browser/harness.ts";
import { guest, playLink } from "../browser/share.ts";
import { inTurns, type Measurement, type Subject } from "./measurement.ts";

const RUNS = 21;
/** The press comes before the first cactus does, and at any point in a frame. */
const RUN_UP_MS = 500;
/** Asking for the answer runs script in the page, which would delay the very frame in question. */
const UNDISTURBED_MS = 200;
const FRAME_MS = 1000 / 60;

/** From the key event to the draw call that shows the dino higher. The display adds its own delay. */
export const pressToPicture: Measurement = async (subjects) => {
  const link = makeLink({ guests: [guest("idler", "requires: [runner],")], seed: 1 }, "");
  const sides = [subjects.bare, subjects.ours, { ...subjects.ours, link }];
  const [[bare, ours, sandboxed]] = await inTurns(sides, RUNS, async (side) => [await press(side)]);
  return [
    { what: "Press to picture, ms", ours, bare, budget: { atMost: 35 } },
    { what: "The same with a guest", ours: sandboxed, bare, budget: { atMost: 50 } },
  ];
};

function press({ url, withPage, link }: Subject & { link?: string }): Promise<number> {
  return withPage(1, async (page) => {
    await page.goto(`${url}?seed=1`);
    await controlsOf(page);
    if (link) await playLink(page, link, "idler");
    await page.keyboard.press("Space");
    const watch = await page.evaluateHandle(watchForTakeOff);
    await sleep(RUN_UP_MS + Math.random() * FRAME_MS);
    await page.keyboard.down("Space");
    await sleep(UNDISTURBED_MS);
    return (await page.waitForFunction((watch) => watch.delay, watch)).jsonValue();
  });
}

/** Take-off is the first sprite, in the left third, at a height where none was before the press. */
function watchForTakeOff() {
  const watch = { delay: 0 };
  const heights = new Set<number>();
  let pressedAt = 0;
  addEventListener("keydown", ({ timeStamp }) => pressedAt = timeStamp, { capture: true });

  const pen = CanvasRenderingContext2D.prototype;
  const { drawImage } = pen;
  pen.drawImage = function (this: CanvasRenderingContext2D, ...args: unknown[]) {
    Reflect.apply(drawImage, this, args);
    if (!this.canvas.isConnected || watch.delay) return;
    const [x, y] = args.slice(args.length === 9 ? 5 : 1).map(Number);
    const place = this.getTransform().transformPoint({ x, y });
    if (!pressedAt || place.x > this.canvas.width / 3) heights.add(place.y);
    else if (!heights.has(place.y)) watch.delay = performance.now() - pressedAt;
  };
  return watch;
}
