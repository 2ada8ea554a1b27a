import assert from "node:assert/strict";
import { makeExportedPage } from "../../../site/formats/mod.ts";
import { offlineFiles } from "../../budgets.ts";
import { builtApp } from "../../built-app.ts";

const app = await builtApp();
const offline = offlineFiles(app);
const MARKUP = "</title></script><!--<script>alert('&amp;')</SCRIPT> $& \u2028";

function pageOf(source: string, game = {}) {
  const payload = { guests: [{ file: "a.ts", source }] };
  return makeExportedPage({ title: "A", payload, ...game }, (path) => {
    assert.ok(offline.includes(path), `${path} is not kept offline.`);
    return Promise.resolve(app.get(path));
  });
}

const jsonIn = (page: string, tag: string) => JSON.parse(page.split(tag)[1].split("</script>")[0]);
const dataIn = (page: string) => jsonIn(page, 'id="game">');

Deno.test("a title and a source stay text in an exported page", async () => {
  const [plain, page] = [await pageOf(""), await pageOf(MARKUP, { title: MARKUP })];
  assert.equal(page.split("<").length, plain.split("<").length);
  assert.equal(dataIn(page).payload.guests[0].source, MARKUP);
  const [, title] = /<title>([^<]*)<\/title>/.exec(page);
  assert.equal(title.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)), MARKUP);
});

Deno.test("exported games share an id only if they are the same, or are told to", async () => {
  const idOf = async (source, id?) => dataIn(await pageOf(source, { id })).id;
  assert.equal(await idOf("// 1"), await idOf("// 1"));
  assert.notEqual(await idOf("// 1"), await idOf("// 2"));
  assert.equal(await idOf("// 1", "mine"), await idOf("// 2", "mine"));
});

Deno.test("an exported page has each module that its modules import, and not the Workshop", async () => {
  const page = await pageOf("");
  const { imports } = jsonIn(page, '"importmap">');
  for (const address of Object.values(imports)) {
    const text = atob(address.split(",")[1]);
    for (const [, name] of text.matchAll(/(?:from|import)"([^"]+\.js)"/g)) {
      assert.ok(imports[name], name);
    }
    assert.ok(!text.includes("cm-content"));
  }
  assert.ok(page.length < 3_000_000, `${page.length} characters`);
});
