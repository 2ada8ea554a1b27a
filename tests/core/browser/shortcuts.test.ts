import assert from "node:assert/strict";
import { commandOf } from "../../../core/browser/shortcuts.ts";

Deno.test("P pauses and M mutes, wherever the layout has them", () => {
  for (
    const [layout, code, key, command] of [
      ["QWERTY", "KeyP", "p", "pause"],
      ["Caps Lock", "KeyM", "M", "mute"],
      ["AZERTY", "Semicolon", "m", "mute"],
      ["AZERTY", "KeyM", ",", undefined],
      ["Dvorak", "KeyR", "p", "pause"],
      ["Dvorak", "KeyP", "l", undefined],
      ["Russian", "KeyP", "з", "pause"],
      ["Greek", "KeyM", "μ", "mute"],
      ["an accent", "KeyP", "Dead", undefined],
      ["Android", "", "p", "pause"],
    ]
  ) {
    assert.equal(commandOf({ code, key }, false), command, `${layout} ${code}`);
  }
});

Deno.test("an action keeps a key that a layout calls P, but never QWERTY's P or Escape", () => {
  assert.equal(commandOf({ code: "KeyR", key: "p" }, true), undefined);
  assert.equal(commandOf({ code: "KeyP", key: "p" }, true), "pause");
  assert.equal(commandOf({ code: "Escape", key: "Escape" }, true), "pause");
});
