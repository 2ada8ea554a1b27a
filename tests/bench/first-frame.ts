import { controlsOf } from "../browser/harness.ts";
import { type Measurement, sideBySide, type Subject } from "./measurement.ts";

export const LOADS = 9;
const CPU_SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

export const firstFrame: Measurement = async (subjects) => [{
  what: "First frame on the screen, ms",
  ...await sideBySide(subjects, LOADS, firstFrameMs),
  budget: { timesBare: 1.15 },
}];

/** From navigation until the first sprites are on the screen, on a slow phone with a cold cache. */
export function firstFrameMs({ url, withPage }: Subject): Promise<number> {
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
    await controlsOf(page);
    return (await page.waitForFunction(shownAtMs, undefined, { polling: 100 })).jsonValue();
  });
}

/**
 * A draw call only records a command. The browser's own paint time includes the rest of the script,
 * rasterising and compositing. An engine that shows an empty canvas first is timed to the end of
 * the refresh after its first sprite.
 */
function shownAtMs() {
  const [painted, drawn] = ["first-contentful-paint", "sprites-painted"]
    .map((name) => performance.getEntriesByName(name)[0]?.startTime);
  const drawnFirst = performance.getEntriesByName("first-sprite")[0]?.startTime < painted;
  return drawnFirst ? painted : painted && drawn;
}

function markFirstSprite() {
  const calls = [[CanvasRenderingContext2D, "drawImage"], [WebGLRenderingContext, "drawElements"]];
  for (const [{ prototype }, name] of calls) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      draw.apply(this, args);
      if (!this.canvas.isConnected) return;
      performance.mark("first-sprite");
      requestAnimationFrame(() => setTimeout(() => performance.mark("sprites-painted")));
      prototype[name] = draw;
    };
  }
}
