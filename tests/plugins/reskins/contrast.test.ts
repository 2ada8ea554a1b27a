import assert from "node:assert/strict";
import { worstContrast } from "../parallax/contrast.ts";
import { looksOf, named, SKINS } from "./originals.ts";

async function assertContrast(skin, least, pane) {
  const { ratio, figure, dark } = worstContrast(await looksOf(skin, pane));
  assert.ok(ratio >= least, `${figure} has ${ratio.toFixed(2)}:1 at a darkness of ${dark}`);
}

for (const skin of SKINS) {
  Deno.test(`${skin.name} keeps the player and each obstacle at 3:1, from day to night`, () =>
    assertContrast(skin, 3));
}

Deno.test("high-contrast keeps both players and each obstacle at 7:1, from day to night", async () => {
  for (const rival of [false, true]) {
    await assertContrast(named(SKINS, "high-contrast"), 7, { rival });
  }
});
