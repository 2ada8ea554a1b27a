/** Real multi-touch, through the DevTools protocol. Playwright's own touch is one tap at a time. */

import type { Page } from "playwright-core";

export type Fingers = Awaited<ReturnType<typeof fingersOn>>;

/** Positions are in CSS pixels. `id` is any number that tells one finger from another. */
export async function fingersOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const held = new Map<number, { id: number; x: number; y: number }>();

  async function place(type: "touchStart" | "touchMove", id: number, x: number, y: number) {
    held.set(id, { id, x, y });
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [...held.values()] });
  }

  return {
    down: (id: number, x: number, y: number) => place("touchStart", id, x, y),
    move: (id: number, x: number, y: number) => place("touchMove", id, x, y),
    async up(id: number) {
      const finger = held.get(id);
      if (!finger) throw new Error(`Finger ${id} is not down.`);
      held.delete(id);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger] });
    },
    /** Cancels every finger, as a system gesture does. */
    async cancel() {
      held.clear();
      await devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    },
  };
}
