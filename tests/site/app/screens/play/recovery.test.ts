import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import { clearOldFaults, reportFault } from "../../../../../site/app/screens/play/recovery.ts";
import { createNotices } from "../../../../../site/app/state/mod.ts";

Deno.test("a failure's notice goes when the mended game is played, and other problems stay", () => {
  const game = { name: "quest" };
  const version = () => ({ mode: { mix: { game: "quest" } }, setup: { game, plugins: [game] } });
  const app = { notices: createNotices(), playing: signal(version()) };
  const texts = () => app.notices.list.value.map(({ text }) => text);
  clearOldFaults(app);
  app.notices.show({ kind: "problem", text: "Storage is full." });
  reportFault(app, app.playing.value, { plugin: "quest", hook: "draw", tick: 0, message: "Oops" });
  assert.match(texts()[1], /Oops/);
  app.playing.value = version();
  assert.deepEqual(texts(), ["Storage is full."]);
});
