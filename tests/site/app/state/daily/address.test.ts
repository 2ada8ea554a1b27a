import assert from "node:assert/strict";
import { dailyFragment, findDailyLink } from "../../../../../site/app/state/daily-link.ts";
import { pastDayOf } from "../../../../../site/app/state/daily.ts";
import { install } from "../library/device.ts";

// The app's state reads the page's address as it loads.
install("document", { baseURI: "http://localhost/" });
const { identifyData } = await import("../../../../../site/app/incoming/read.ts");

const NOW = Date.parse("2028-03-01T00:10:00Z");
const open = (fragment) => pastDayOf(findDailyLink(fragment).date, NOW);

Deno.test("a daily link opens its own day, and one without a date opens today", () => {
  assert.equal(open(dailyFragment("2028-02-29")), "2028-02-29");
  assert.equal(open(dailyFragment("2028-03-01")), undefined);
  assert.equal(open("#daily"), undefined);
});

Deno.test("a future or damaged date is refused, with the reason", () => {
  assert.throws(() => open("#daily-2028-03-02"), /2028-03-02 is not open yet/);
  for (const rest of ["-2027-02-29", "-2028-13-01", "-2028-02", "-", "-soon", "=7", "20280229"]) {
    assert.throws(() => open(`#daily${rest}`), /date is damaged/, rest);
  }
});

Deno.test("Import finds a daily link in a message, but not in a plugin", async () => {
  const link = "https://example.org/app/#daily-2028-02-29";
  for (
    const text of [link, `Dino Arcade daily course, 2028-02-29: 50\n${link}`, `(${link}). Go!`]
  ) {
    assert.deepEqual(await identifyData(text), { daily: { date: "2028-02-29" } });
  }
  assert.deepEqual(await identifyData("Try https://example.org/#daily."), { daily: {} });
  const source = `// ${link}\nexport default definePlugin({ name: "mine" });\n`;
  assert.equal((await identifyData(source)).payload.guests[0].source, source);
});
