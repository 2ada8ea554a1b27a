import assert from "node:assert/strict";
import { createKeyLabels } from "../../../../site/app/state/key-labels.ts";
import { describeKeys, nameKeys } from "../../../../site/app/ui/key-names.ts";
import { newDevice, openTab } from "../state/library/device.ts";

async function keyboard(layout?) {
  newDevice();
  const getLayoutMap = () => Promise.resolve(new Map(Object.entries(layout)));
  Object.assign(navigator, { keyboard: layout && { getLayoutMap } });
  const labels = createKeyLabels((await openTab()).store);
  await labels.loadLayout();
  return labels;
}

Deno.test("keys are named as the layout that the browser tells labels them", async () => {
  const labels = await keyboard({ KeyQ: "a", KeyW: "z", Digit1: "&", Minus: "ß" });
  const codes = ["KeyQ", "KeyW", "Digit1", "Minus", "ArrowUp", "Space"];
  assert.equal(nameKeys(codes, labels), "A / Z / 1 / ß / Up / Space");
});

Deno.test("elsewhere a label is learnt from a plain press, and outlasts the page", async () => {
  const labels = await keyboard();
  assert.equal(labels.learn({ code: "KeyQ", key: "a" }), true);
  assert.equal(labels.learn({ code: "KeyQ", key: "æ", altKey: true }), false);
  assert.equal(labels.learn({ code: "KeyW", key: "ц" }), false);
  assert.equal(nameKeys(["KeyQ", "KeyW"], createKeyLabels((await openTab()).store)), "A / W");
});

Deno.test("the card does not name a shortcut whose key an action has", async () => {
  const labels = await keyboard({ KeyR: "p", Semicolon: "m" });
  const card = (...keys) => describeKeys([{ actions: { go: { keys } } }], labels);
  assert.equal(card("Space"), "Go: Space\npause: P  ·  mute: M");
  assert.equal(card("KeyR", "Semicolon"), "Go: P / M\npause: Esc");
});
