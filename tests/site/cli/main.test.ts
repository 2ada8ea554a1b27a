import assert from "node:assert/strict";
import manifest from "../../../package.json" with { type: "json" };
import { wholeNumber } from "../../../site/cli/command.ts";
import { parseArguments } from "../../../site/cli/flags.ts";
import { assertRefused, dino, start } from "./process.ts";

Deno.test("--help lists the commands, and each has help of its own", async () => {
  const { code, stdout } = await dino("--help");
  assert.equal(code, 0);
  const flags = { sim: "--seed N", serve: "--port N", build: "--base PATH" };
  for (const [name, flag] of Object.entries(flags)) {
    assert.match(stdout, new RegExp(`^  ${name} +\\w`, "m"));
    assert.match((await dino(name, "--help")).stdout, new RegExp(`^  ${flag} +\\w`, "m"));
  }
});

Deno.test("--version prints the package's version", async () => {
  const expected = { code: 0, stdout: `${manifest.version}\n`, stderr: "" };
  assert.deepEqual(await dino("--version"), expected);
});

Deno.test("a missing or unknown command, or a bad flag, gets one line and exit 2", async () => {
  await assertRefused([], /No command/);
  await assertRefused(["constructor"], /Unknown command "constructor"/);
  await assertRefused(["serve", "--prot", "1"], /Unknown flag "--prot"/);
});

Deno.test("control characters in a mistake are spelt out, not sent to the terminal", async () => {
  await assertRefused(["a\x1b[2J\nb\u202e"], /"a\\u001b\[2J\\u000ab\\u202e"/);
});

Deno.test("a reader that leaves early ends the command quietly", async () => {
  const process = start("--help");
  await process.stdout.cancel();
  assert.equal(await new Response(process.stderr).text(), "");
  assert.equal((await process.status).code, 0);
});

const FLAGS = {
  seed: { value: "N", help: "" },
  press: { value: "P", repeats: true, help: "" },
  bot: { help: "" },
};
const parse = (...args: string[]) => parseArguments("sim", { flags: FLAGS }, args).flags;

Deno.test("flags arrive as values, lists and switches", () => {
  assert.deepEqual(parse(), { seed: undefined, press: [], bot: false });
  assert.deepEqual(
    parse("--press", "a", "--seed", "-1", "--bot", "--press=b"),
    { seed: "-1", press: ["a", "b"], bot: true },
  );
});

Deno.test("each misuse of a flag is named", () => {
  assert.throws(() => parse("--seed"), /--seed needs a value/);
  assert.throws(() => parse("--seed", "--bot"), /--seed needs a value/);
  assert.throws(() => parse("--seed=1", "--seed=2"), /--seed was given twice/);
  assert.throws(() => parse("--bot=no"), /--bot takes no value/);
  assert.throws(() => parse("--toString"), /Unknown flag/);
  assert.throws(() => parse("runner"), /Unexpected argument "runner"/);
});

Deno.test("a whole number is decimal digits within its range", () => {
  assert.equal(wholeNumber("--n", "10", { max: 10 }), 10);
  for (const text of ["", " ", "11", "-1", "1.5", "1e0", "0x1", "NaN"]) {
    assert.throws(() => wholeNumber("--n", text, { max: 10 }), /from 0 to 10/, text);
  }
});
