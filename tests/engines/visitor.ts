/** Someone at the app, in any browser. */

import { until } from "../until.ts";
import type { Driver } from "./driver.ts";

/** On a busy machine, WebKit may take over a minute to start the sandbox for the first time. */
const PATIENCE_MS = 180_000;

export type Visitor = ReturnType<typeof visitor>;

export function visitor(driver: Driver, url: string) {
  /** Calls a function in the page. Its arguments and its result are plain data. */
  async function ask(code, ...values) {
    const call = `(${code})(...${JSON.stringify(values)})`;
    const wrapped = `Promise.resolve(${call}).then((result) => JSON.stringify([result]))`;
    return JSON.parse(await driver.evaluate(wrapped))[0];
  }

  async function waitFor(code, ...values) {
    try {
      return await until(() => ask(code, ...values), false, PATIENCE_MS);
    } catch (cause) {
      const shown = await ask(() => document.body.innerText);
      throw new Error(`Waited for ${code} ${values}, and the page says: ${shown}`, { cause });
    }
  }

  /** The `data-` attributes of an element, once there is one. */
  const dataOf = (selector: string) =>
    waitFor((selector) => {
      const element = document.querySelector(selector);
      return element && { ...element.dataset };
    }, selector);

  return {
    ...driver,
    ask,
    waitFor,
    dataOf,
    phase: (name: string) => dataOf(`[data-game][data-phase=${name}].ready`),
    async open(address = "") {
      // Going from one fragment to another would keep the page.
      await driver.goto("about:blank");
      await driver.goto(new URL(address, url).href);
    },
    /** Clicks the element that shows this text, once it is on top. */
    async press(text: string, selector = "button") {
      const { x, y } = await waitFor(centreOf, selector, text);
      await driver.click(x, y);
    },
  };
}

function centreOf(selector: string, text: string) {
  for (const element of document.querySelectorAll(selector)) {
    if (!element.textContent.includes(text) || element.disabled) continue;
    // A sheet that is still sliding in has its buttons elsewhere, perhaps below the screen.
    if (element.closest("dialog")?.getAnimations({ subtree: true }).length) continue;
    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
}
