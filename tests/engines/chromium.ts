import { chromium } from "playwright-core";
import { launchOptions } from "../browser/chromium.ts";
import { type Driver, SCREEN } from "./driver.ts";

export async function startChromium(): Promise<Driver> {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: SCREEN });
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    selectAll: () => page.keyboard.press("ControlOrMeta+a"),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
