import assert from "node:assert/strict";
import { draw, guest, play, sandboxTest } from "./harness.ts";

const TOP = 'const E = defineEvent("E"), beep = defineSound({ pitch: 440 }), kept = [];';
const times = (count: number, code: string) =>
  `for (let i = 0; i < ${count}; i++) try { ${code} } catch {}`;

const VIOLATIONS: Record<string, [code: string, message: RegExp]> = {
  "an endless loop": ["for (;;);", /too long/],
  "a long native call": ["Array.prototype.indexOf.call({ length: 2 ** 52 }, 1);", /never ends/],
  "a loop of async calls": ["for (;;) (async () => { for (;;); })();", /too long/],
  "an endless chain of promises": [
    "const again = () => { Promise.resolve().then(again) }; again();",
    /promises/,
  ],
  "runaway recursion": ["const down = () => down() + 1; down();", /stack overflow/],
  "runaway memory": [times(1000, "kept.push(new Uint8Array(1e6));"), /memory/],
  "a caught flood of events": [times(20_000, "game.emit(E);"), /flood of events/],
  "a caught flood of sounds": [times(200, "game.play(beep);"), /flood of sounds/],
  "a caught flood of log lines": [times(600, "console.log(i);"), /flood of log lines/],
  "a sustained flood of log lines": [times(200, "console.log(i);"), /flood of log lines/],
};

const bystander = (name: string) => guest(name, "update() {}, postUpdate() {}, draw() {}");

for (const [what, [code, message]] of Object.entries(VIOLATIONS)) {
  sandboxTest(`${what} ends the run, and names the guest among several`, async (sandbox) => {
    const culprit = guest("culprit", `update(game) { if (game.tick > 2) { ${code} } }`, TOP);
    const { run, faults, last } = await play(sandbox, [bystander("a"), culprit, bystander("b")]);
    assert.deepEqual(faults.map(({ plugin }) => plugin), ["culprit"]);
    assert.match(faults[0].message, message);
    assert.ok(last.over && last.still && last.length > 0);
    const { over, tick, hash } = await run.summary();
    assert.ok(over && tick >= 2 && hash);
  });
}

sandboxTest("a caught flood of draw commands ends the run", async (sandbox) => {
  const body = `draw(game, _, pen) { if (game.tick) ${times(10_100, "pen.rect(0, 0, 1, 1);")} }`;
  const { faults } = await play(sandbox, [guest("culprit", body), bystander("b")]);
  assert.deepEqual(faults.map(({ plugin }) => plugin), ["culprit"]);
  assert.match(faults[0].message, /flood of draw commands/);
});

sandboxTest("too many pixels of sprites end the run", async (sandbox) => {
  const top =
    'const big = defineSprite({ palette: {}, pixels: (".".repeat(256) + "\\n").repeat(256) });';
  const body = "draw(_, __, pen) { for (let i = 0; i < 8; i++) pen.sprite({ ...big }, 0, 0); }";
  const { faults } = await play(sandbox, [guest("culprit", body, top)]);
  assert.match(faults[0].message, /pixels/);
});

sandboxTest("an endless top level is blamed on its own file, after a stall", async (sandbox) => {
  const stalls: (readonly string[])[] = [];
  sandbox.onStall = (files) => stalls.push(files);
  const importer = guest("importer", "", 'import "./spin.ts";');
  await assert.rejects(
    sandbox.describe([importer], [guest("spin", "", "for (;;);")]),
    /"spin" failed .*\(spin\.ts:2\).*too long/,
  );
  assert.deepEqual(stalls.slice(-2), [["spin.ts"], []]);
});

sandboxTest("a guest that grows hopelessly slow is called slow, with its cost", async (sandbox) => {
  // Its load grows until it is too much for this machine, however fast that is.
  const update = "update({ tick }) { for (let i = 0; i < 3e5 * 1.04 ** tick; i++); }";
  const { run, faults } = await play(sandbox, [guest("slug", update), bystander("b")], 0);
  do run.step([]); while (!(await draw(run)).over);
  assert.deepEqual(faults.map(({ plugin }) => plugin), ["slug"]);
  assert.match(faults[0].message, /too slow: .* about \d+ ms/);
});
