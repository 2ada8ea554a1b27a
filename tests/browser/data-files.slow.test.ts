import assert from "node:assert/strict";
import { readLink } from "../../site/formats/mod.ts";
import { browserTest } from "./harness.ts";
import { reach } from "./preview.ts";
import { friend, guest } from "./share.ts";

function withLevels(name: string, title: string, prize: number) {
  const fields = `title: "${title}", requires: [runner],
    init(game) { game.use(runner).bonus += PRIZE; },`;
  const files = [{ file: "levels.ts", source: `export const PRIZE = ${prize};\n` }];
  return { ...guest(name, fields, 'import { PRIZE } from "./levels.ts";'), files };
}

browserTest("a kept plugin's remix runs and is shared with its own levels.ts", async (rig) => {
  const { page, own, open, tools, menu, sheet, clipboard } = await friend(rig, { checks: false });
  const gold = withLevels("gold", "Gold", 5000);
  await own(gold);
  await own(withLevels("silver", "Silver", 20));
  await open();

  await tools("Gold");
  const screen = page.locator("dialog.plugin");
  assert.match(await screen.textContent(), /levels\.ts.*PRIZE = 5000/s);
  await screen.getByRole("button", { name: "Remix" }).tap();
  await reach(page, 1);
  await menu.control("button", "Share").tap();
  await sheet.getByRole("button", { name: "Copy link" }).tap();
  await sheet.getByText("Link copied").waitFor();
  const { guests: [remix] } = readLink(await clipboard());
  assert.match(remix.source, /Remixed from gold/);
  assert.deepEqual(remix.files, gold.files);
});
