import { mod, press, reach, write } from "../browser/preview.ts";
import { type Figure, median, type Subjects } from "./measurement.ts";

const RUN_TICKS = 1800;
const SAMPLES = 7;
const PATIENCE_MS = 90_000;
/** Between edits, as between two thoughts. The spare worker warms up meanwhile. */
const REST_MS = 800;

/** From the change in the editor, so the wait for another keystroke counts too. */
export function workshop({ ours }: Subjects): Promise<Figure[]> {
  return ours.withPage(1, async (page) => {
    const version = (n: number) => mod(`  init(game) { game.log("version ${n}"); },`);
    await page.goto(`${ours.url}#workshop`);
    await write(page, version(0));
    await press(page, "Log");
    await reach(page, RUN_TICKS, PATIENCE_MS);
    await press(page, "Pause");

    const samples = [];
    for (let n = 1; n <= SAMPLES; n++) {
      await page.waitForTimeout(REST_MS);
      const stopwatch = await page.evaluateHandle((text) => ({
        elapsedMs: new Promise<number>((resolve) => {
          let startMs = NaN;
          addEventListener("beforeinput", () => startMs = performance.now(), {
            once: true,
            capture: true,
          });
          const log = document.querySelector(".live-drawer")!;
          new MutationObserver((_, observer) => {
            if (!log.textContent.includes(text)) return;
            observer.disconnect();
            requestAnimationFrame(() => resolve(performance.now() - startMs));
          }).observe(log, { subtree: true, childList: true, characterData: true });
        }),
      }), `version ${n}`);
      await write(page, version(n));
      samples.push(await stopwatch.evaluate(({ elapsedMs }) => elapsedMs));
    }
    const what = "An edit to its preview, 30 s into a run, ms";
    return [{ what, ours: median(samples), budget: { atMost: 300 } }];
  });
}
