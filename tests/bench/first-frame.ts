import { controlsOf } from "../browser/harness.ts";
import { BARE, buildScene } from "./engines.ts";
import { type Measurement, sideBySide, type Subject } from "./measurement.ts";

export const LOADS = 9;
const CPU_SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

/** Against the barest page that there can be. peers.ts has the usual page with a script file. */
export const firstFrame: Measurement = async ({ ours, host }) => {
  const bare = host(await buildScene(BARE, { inline: true }));
  return [{
    what: "First frame, ms (bare: all in the page, as ours is)",
    ...await sideBySide({ ours, bare }, LOADS, firstFrameMs),
    budget: { timesBare: 1.15 },
  }];
};

/** From navigation to the first sprite on the visible canvas, on a slow phone with a cold cache. */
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
    const marked = () => performance.getEntriesByName("first-sprite")[0]?.startTime;
    return (await page.waitForFunction(marked, undefined, { polling: 100 })).jsonValue();
  });
}

function markFirstSprite() {
  const calls = [[CanvasRenderingContext2D, "drawImage"], [WebGLRenderingContext, "drawElements"]];
  for (const [{ prototype }, name] of calls) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      draw.apply(this, args);
      if (!this.canvas.isConnected) return;
      performance.mark("first-sprite");
      prototype[name] = draw;
    };
  }
}
