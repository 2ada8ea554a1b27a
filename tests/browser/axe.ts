/** Accessibility audits, by axe, which is loaded once into each page. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "playwright-core";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/**
 * Each rule that the page breaks, and where. To `preload` a shadow root's style sheet, axe adds a
 * style element, which the policy blocks: so switch that off wherever the editor is open.
 */
export async function violationsOn(page: Page, { within = "", preload = true } = {}) {
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(`${AXE};undefined`);
  return await page.evaluate(async ([within, preload]): Promise<string[]> => {
    const options = { preload, resultTypes: ["violations"] };
    const { violations } = await axe.run(within || document, options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`)
    );
  }, [within, preload]);
}
