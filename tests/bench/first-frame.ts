import { phaseOf } from "../browser/harness.ts";
import { type Measurement, sideBySide, type Subject } from "./measurement.ts";

const RUNS = 15;
const CPU_SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

/** From navigation to the first sprite on the visible canvas, on a slow phone with a cold cache. */
export const firstFrame: Measurement = async (subjects) => [{
  what: "First frame, ms",
  ...await sideBySide(subjects, RUNS, load),
  budget: { timesBare: 1.15 },
}];

function load({ url, withPage }: Subject): Promise<number> {
  return withPage(3, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: LATENCY_MS,
      downloadThroughput: BYTES_A_SECOND,
      uploadThroughput: BYTES_A_SECOND,
    });
    await page.addInitScript(markFirstSprite);
    await page.goto(url);
    await phaseOf(page, "start");
    return page.evaluate(() => performance.getEntriesByName("first-sprite")[0].startTime);
  });
}

function markFirstSprite() {
  const pen = CanvasRenderingContext2D.prototype;
  const { drawImage } = pen;
  pen.drawImage = function (this: CanvasRenderingContext2D, ...args: unknown[]) {
    Reflect.apply(drawImage, this, args);
    if (!this.canvas.isConnected) return;
    performance.mark("first-sprite");
    pen.drawImage = drawImage;
  };
}
