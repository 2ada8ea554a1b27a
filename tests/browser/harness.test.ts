import assert from "node:assert/strict";
import { browserTest, withRig } from "./harness.ts";

Deno.test("a script that the policy does not know is blocked, and fails its test", async () => {
  const run = withRig(async ({ phone }) => {
    const { context, page, open } = await phone();
    await open();
    const reported = context.waitForEvent("weberror");
    await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "1" }));
    });
    await reported;
  });
  await assert.rejects(run, /script-src-elem blocked inline/);
});

browserTest("one finger lifts while another stays down", async ({ phone }) => {
  const { page, fingers } = await phone();
  await page.setContent('<meta name="viewport" content="width=device-width">');
  const seen = await page.evaluateHandle(() => {
    const seen: string[] = [];
    document.documentElement.style.touchAction = "none";
    for (const type of ["pointerdown", "pointerup", "pointercancel"] as const) {
      addEventListener(
        type,
        ({ x }) => seen.push(type === "pointercancel" ? type : `${type} ${x}`),
      );
    }
    return seen;
  });
  await fingers.down(1, 50, 100);
  await fingers.down(2, 300, 100);
  await fingers.up(1);
  await fingers.cancel();
  await page.waitForFunction((seen) => seen.length >= 4, seen);
  const expected = ["pointerdown 50", "pointerdown 300", "pointerup 50", "pointercancel"];
  assert.deepEqual(await seen.jsonValue(), expected);
});
