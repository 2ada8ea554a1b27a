import assert from "node:assert/strict";
import { parsePage } from "../../../site/build/manual/parse.ts";
import { passagesOf, searchManual } from "../../../site/manual/mod.ts";

const SOURCES = {
  index: "# The manual\n\n- [Circle](drawing.md)",
  drawing: `# Drawing\n\n${"Some words. ".repeat(20)}A circle is **round**.\n\n## Tints\n
| Call | Does |\n| - | - |\n| \`tint\` | Mixes a colour |\n\n## Code\n\n\`\`\`ts\npen.circle(1);\n\`\`\``,
  reference:
    "# API\n\n## Pen\n\n- `rect(x)` A box.\n- `circle(x)` A disc.\n\n## circle\n\nA shape.",
};
const passages = passagesOf(Object.fromEntries(
  Object.entries(SOURCES).map(([name, text]) => [name, parsePage(name, text, String)]),
));
const places = (query) => searchManual(passages, query).map((it) => `${it.page}#${it.anchor}`);

Deno.test("a heading comes before a member of the API, then prose, then code", () => {
  const expected = ["reference#circle", "reference#pen", "drawing#drawing", "drawing#code"];
  assert.deepEqual(places("Circle"), expected);
});

Deno.test("a call, as it is typed, finds its own line of the reference", () => {
  for (const query of ["pen.circle(", "ｐｅｎ．ｃｉｒｃｌｅ"]) {
    assert.equal(searchManual(passages, query)[0].text, "circle(x) A disc.");
  }
});

Deno.test("a table's row is found, and an excerpt holds the match", () => {
  assert.equal(searchManual(passages, "colour mixes")[0].text, "tint Mixes a colour");
  assert.match(searchManual(passages, "round")[0].excerpt, /^….*is round\.$/);
});

Deno.test("a question finds what its main words do", () => {
  assert.deepEqual(places("How do I tint my colour?"), ["drawing#tints"]);
});

Deno.test("words may be in different passages of one section, but not of two", () => {
  assert.deepEqual(places("box disc"), ["reference#pen"]);
  assert.deepEqual(places("box shape"), []);
});

Deno.test("punctuation alone, or a word that is missing, finds nothing", () => {
  for (const query of ["", " .*( ", "circle zebra"]) assert.deepEqual(places(query), []);
});
