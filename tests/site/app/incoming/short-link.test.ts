import assert from "node:assert/strict";
import { makeLink } from "../../../../site/formats/share/mod.ts";
import { identifyData } from "../../../../site/app/incoming/read.ts";

const LINK = "https://example.org/app/p/abc234";

Deno.test("a short link is found however it is pasted", async () => {
  for (const text of [LINK, `\ufeff ${LINK}/play\r\n`, `See (${LINK}).`, LINK.toUpperCase()]) {
    assert.deepEqual(await identifyData(text), {
      shortLink: { id: "abc234", host: "example.org" },
    });
  }
  assert.deepEqual(await identifyData("/p/abc234"), { shortLink: { id: "abc234", host: "" } });
});

Deno.test("source wins over a short link beside it", async () => {
  const source = `// ${LINK}\nexport default definePlugin({ name: "quiet" });`;
  const link = makeLink({ guests: [{ file: "quiet.ts", source }] }, "https://example.org/p/x/");
  for (const text of [source, link]) {
    assert.equal((await identifyData(text)).payload.guests[0].source, source);
  }
});
