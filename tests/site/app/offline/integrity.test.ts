import assert from "node:assert/strict";
import { isIntact } from "../../../../site/app/offline/worker/integrity.ts";
import { buildPage } from "../../../../site/build/page.ts";
import { precacheEntry } from "../../../../site/build/precache.ts";

const TEMPLATE = `<head><meta charset="utf-8"><title>A</title>
  <link rel="stylesheet" href="game.css"></head>
  <body><script type="module" src="main.ts"></script></body>`;
const INLINE = { style: "p{color:red}", script: "play(1<2)" };
const PAGE = buildPage(TEMPLATE, INLINE);

async function accepts(url: string, built: string, served: string, status = 200) {
  const entry = await precacheEntry(url, new TextEncoder().encode(built));
  return isIntact(entry, new Response(served, { status }));
}

Deno.test("a page is accepted with whatever a host adds to it", async () => {
  for (
    const served of [
      PAGE,
      PAGE.replace("<head>", "<head><script>count()</script><style>b{}</style>"),
      PAGE.replace("</body>", '<script defer src="/beacon.js"></script></body><!-- hosted -->'),
      PAGE.replaceAll("\n", "").replace('type="module"', "type=module"),
    ]
  ) assert.ok(await accepts("index.html", PAGE, served), served);
});

Deno.test("a page that is stale, cut short or damaged is refused", async () => {
  for (
    const served of [
      buildPage(TEMPLATE.replace("<title>A", "<title>B"), INLINE),
      buildPage(TEMPLATE, { ...INLINE, script: "play(0)" }),
      buildPage(TEMPLATE, { ...INLINE, style: "" }),
      PAGE.slice(0, PAGE.indexOf("</script>")),
      PAGE.replace("play", "pray"),
      PAGE.replace("color:red", "color:rod"),
      "<h1>Sign in to this Wi-Fi</h1>",
      "",
    ]
  ) assert.equal(await accepts("index.html", PAGE, served), false, served);
  assert.equal(await accepts("index.html", PAGE, PAGE, 404), false);
});

Deno.test("any other file must be the same to the byte", async () => {
  for (const url of ["manifest.webmanifest", "icon.svg", "assets/start-AAAAAAAA.js"]) {
    assert.ok(await accepts(url, "one", "one"), url);
    assert.equal(await accepts(url, "one", "one "), false, url);
  }
});
