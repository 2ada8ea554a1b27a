import assert from "node:assert/strict";

const SCREENS = new URL("../../../../static/screens/", import.meta.url);
/** A selector of nothing but classes, such as `.cards.start-options`. The last one is its own. */
const OWN_CLASS = /^\s*\w*(?:\.[\w-]+)*\.([\w-]+)(?: \{|,)$/gm;

// They are served as one file, so each would get the other's rules.
Deno.test("no two screens' style sheets define one class", () => {
  const owners = new Map<string, string>();
  for (const { name: sheet } of Deno.readDirSync(SCREENS)) {
    for (const [, name] of Deno.readTextFileSync(new URL(sheet, SCREENS)).matchAll(OWN_CLASS)) {
      const owner = owners.get(name) ?? sheet;
      assert.equal(owner, sheet, `.${name} is in ${owner} and ${sheet}. Rename one of them.`);
      owners.set(name, sheet);
    }
  }
  assert.ok(owners.has("start-options"));
});
