import assert from "node:assert/strict";
import { PLUGINS } from "../../../plugins/mod.ts";
import { describeGuests, isReserved, resolveMix } from "../../../site/session/mod.ts";
import { noSandbox } from "../../core/replay/replays.ts";
import { describing, manifest, NO_GUESTS } from "./mixes.ts";

const RESERVED = "runner parallax pterodactyls audio reskins physics debug animation".split(" ");

Deno.test("the list of reserved names never grows", () => {
  assert.deepEqual(Object.keys(PLUGINS).filter(isReserved).sort(), RESERVED.toSorted());
});

Deno.test("a guest may not take a reserved name, and stands in for any other plugin", async () => {
  for (const name of RESERVED) {
    const guest = manifest(name);
    await assert.rejects(describeGuests([guest.guest], [], describing(guest)), {
      name: "MixError",
      message: `${name}.ts: The name "${name}" belongs to a built-in plugin.`,
    });
  }
  for (const name of Object.keys(PLUGINS).filter((name) => !isReserved(name))) {
    const guest = manifest(name);
    const { all } = await describeGuests([guest.guest], [], describing(guest));
    const { plugins } = await resolveMix({ game: "runner", mods: [name], guests: all });
    assert.equal(plugins.at(-1), guest);
  }
});

Deno.test("a stored guest with a reserved name cannot replace the built-in plugin", async () => {
  const impostor = manifest("runner", { field: { w: 1, h: 1 } });
  assert.notEqual((await resolveMix({ game: "runner", guests: [impostor] })).game, impostor);
});

Deno.test("guests come after those that they import, and unused files are left out", async () => {
  const [purse, spare] = [manifest("purse"), manifest("spare")];
  const bank = manifest("bank", { imports: ["purse.ts"] });
  const sandbox = describing(purse, spare, bank);
  assert.deepEqual(await describeGuests([bank.guest], [spare.guest, purse.guest], sandbox), {
    named: [bank],
    all: [purse, bank],
  });
});

Deno.test("two guests of one name are refused, by their files", async () => {
  const twins = [manifest("a"), { ...manifest("b"), name: "a" }];
  const sources = twins.map(({ guest }) => guest);
  await assert.rejects(describeGuests(sources, [], describing(...twins)), {
    message: 'a.ts and b.ts are both called "a".',
  });
});

Deno.test("with no guests, the sandbox is not opened", async () => {
  assert.deepEqual(await describeGuests([], [manifest("spare").guest], noSandbox), NO_GUESTS);
});
