import { join } from "node:path";
import { write } from "../browser/preview.ts";
import { ROOT } from "../scratch.ts";
import { type Figure, median, type Subjects } from "./measurement.ts";

const SAMPLES = 9;
/** Between edits, as between two thoughts. */
const REST_MS = 1500;
/** The shortest example that is one file, and has 130 lines or more. */
const EXAMPLE = "plugins/examples/crates.ts";

/** With the preview playing, and counting the wait for another keystroke. */
export function typeErrors({ ours }: Subjects): Promise<Figure[]> {
  return ours.withPage(1, async (page) => {
    const mark = page.locator(".cm-lintRange-warning", { hasText: "floorq" });
    await page.goto(`${ours.url}#workshop`);
    await write(page, `${Deno.readTextFileSync(join(ROOT, EXAMPLE))}Math.floorq`);
    await mark.waitFor();

    const samples = [];
    for (let n = 0; n < SAMPLES; n++) {
      await page.keyboard.press("Backspace");
      await mark.waitFor({ state: "detached" });
      await page.waitForTimeout(REST_MS);
      const stopwatch = await page.locator(".cm-content").evaluateHandle((code) => ({
        elapsedMs: new Promise<number>((resolve) => {
          let startMs = NaN;
          addEventListener("keydown", (event) => startMs = event.timeStamp, { once: true });
          new MutationObserver((_, observer) => {
            const marks = [...code.querySelectorAll(".cm-lintRange-warning")];
            if (!marks.some(({ textContent }) => textContent.includes("floorq"))) return;
            observer.disconnect();
            requestAnimationFrame(() => resolve(performance.now() - startMs));
          }).observe(code, { subtree: true, childList: true });
        }),
      }));
      await page.keyboard.press("q");
      samples.push(await stopwatch.evaluate(({ elapsedMs }) => elapsedMs));
    }
    const what = "A keystroke to its type errors, in a game of 130 lines, ms";
    return [{ what, ours: median(samples), budget: { atMost: 300 } }];
  });
}
