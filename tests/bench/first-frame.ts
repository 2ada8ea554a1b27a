import type { App } from "../../site/build/app.ts";
import { phaseOf } from "../browser/harness.ts";
import { serve } from "../browser/site.ts";
import { type Measurement, sideBySide, type Subject } from "./measurement.ts";

const RUNS = 15;
const CPU_SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

/** From navigation to the first sprite on the visible canvas, on a slow phone with a cold cache. */
export const firstFrame: Measurement = async ({ ours, bare }) => {
  const budget = { timesBare: 1.15 };
  const inline = await sideBySide({ ours, bare }, RUNS, load);
  const site = serve(withScriptFile(bare.app));
  const usual = await sideBySide({ ours, bare: { ...bare, url: site.url } }, RUNS, load)
    .finally(site.stop);
  return [
    { what: "First frame, ms (bare: a page and a script file)", ...usual, budget },
    { what: "First frame, ms (bare: all in the page, as ours is)", ...inline, budget },
  ];
};

/** The bare canvas as most pages and engines are delivered, which costs it a second request. */
function withScriptFile(app: App): App {
  const page = new TextDecoder().decode(app.get("index.html"));
  const [before, script, after] = page.split(/<script type="module">|<\/script>/);
  const encoder = new TextEncoder();
  return new Map([
    [
      "index.html",
      encoder.encode(`${before}<script type="module" src="bare.js"></script>${after}`),
    ],
    ["bare.js", encoder.encode(script)],
  ]);
}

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
