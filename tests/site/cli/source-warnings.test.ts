import assert from "node:assert/strict";
import { isRepeatOf, warnOfSource } from "../../../site/cli/source-warnings.ts";

const NO_HURRY_MS = 600_000;
const warn = (source: string, limitMs = NO_HURRY_MS) =>
  warnOfSource({ guests: [{ file: "a.ts", source }], library: [] }, limitMs);

Deno.test("mistakes of text and of types come in the order of their lines", async () => {
  const lines = await warn("Math.flor(1);\nnamespace Shapes { export const a = 1; }\nMath.cel(1);");
  assert.deepEqual(lines.map((line) => line.split(": Warning: ")[0]), [
    "a.ts:1",
    "a.ts:2",
    "a.ts:3",
  ]);
});

Deno.test("a line that cannot load has one error, which the run's failure does not repeat", async () => {
  const lines = await warn("Math.flor(1);\nclass A { @logged hop() {} }");
  assert.equal(lines.length, 2);
  const [, message] = lines[1].split("a.ts:2: Error: ");
  assert.match(message, /cannot use decorators/);
  const failure = (place, said) => `"a" failed in its file at tick 0 (${place}): ${said}`;
  assert.ok(isRepeatOf(lines, failure("a.ts:2", message)));
  assert.ok(!isRepeatOf(lines, failure("a.ts:3", message)));
  assert.ok(!isRepeatOf(lines, failure("a.ts:2", "Oh no")));
});

Deno.test("each guest is checked with its own data files, and the library is not checked", async () => {
  const guest = (file: string, name: string, more = "") => ({
    file,
    source: `import { ${name} } from "./data.ts"; import { shared } from "./base.ts";`,
    files: [{ file: "data.ts", source: `export const ${name} = 1;${more}` }],
  });
  const guests = [guest("a.ts", "gold"), guest("b.ts", "silver", "\nMath.flor(1);")];
  const library = [{ file: "base.ts", source: "export const shared = Math.cel(1);" }];
  assert.deepEqual(await warnOfSource({ guests, library }, NO_HURRY_MS), [
    'data.ts:2: Warning: Math has no "flor". Did you mean "floor"?',
  ]);
});

Deno.test("a file full of mistakes shows its first twenty", async () => {
  const lines = await warn("Math.flor(1);\n".repeat(500));
  assert.deepEqual([lines.length, lines.at(-1)], [21, "a.ts: Warning: There are more."]);
});

Deno.test("code that is too long, too deep or too slow to check says so, and spoils nothing", async () => {
  const slow = `type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;\n` +
    Array.from(
      { length: 2000 },
      (_, n) => `let a${n}: \`${n}-\${Digit}\${Digit}\${Digit}\${Digit}\`;`,
    ).join("\n");
  assert.match(
    (await warn("let a;\n".repeat(570_000))).join(),
    /not checked, because the code is over/,
  );
  assert.match(
    (await warn(`${"[".repeat(50_000)}${"]".repeat(50_000)}`)).join(),
    /nested too deeply/,
  );
  assert.match((await warn(slow, 500)).join(), /not checked, because it took over 0.5 s/);
  assert.match((await warn("Math.flor(1);")).join(), /^a.ts:1: Warning: Math has no "flor"/);
});
