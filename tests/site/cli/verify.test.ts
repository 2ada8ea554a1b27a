import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { makeLink } from "../../../site/formats/share/mod.ts";
import { openSandbox } from "../../../site/cli/sandbox.ts";
import { resultOf } from "../../../site/cli/run/simulation.ts";
import { verifyReplay } from "../../../site/session/mod.ts";
import { frozen, pathOf, results } from "../../core/replay/replays.ts";
import { scratch } from "../../scratch.ts";
import { assertRefused, dino, dinoIn } from "./process.ts";

const link = readFileSync(pathOf("runner-link-1.txt"), "utf8").trim();

// New state changes a hash, and results.json may follow. The replays themselves never change.
Deno.test("each frozen replay earns its claim, and ends at its known hash", async () => {
  const sandbox = openSandbox();
  try {
    for (const [name, result] of Object.entries(results)) {
      const { reason, summary } = await verifyReplay(frozen(name), () => sandbox);
      assert.deepEqual([name, reason, resultOf(summary)], [name, undefined, result]);
    }
    const idle = { ...frozen("pong-1.json"), guests: [{ file: "idle.ts", source: "" }] };
    const inside = await verifyReplay(idle, () => sandbox);
    assert.deepEqual(resultOf(inside.summary), results["pong-1.json"]);

    const source =
      `export default { name: "aged", revision: 2, init: (game) => game.log(game.revision) }`;
    const setup = {
      plugins: ["pong", { file: "aged.ts", source }],
      seed: 1,
      revisions: { aged: 1 },
    };
    const logs: string[] = [];
    (await sandbox.start(setup, { onLog: ({ log }) => logs.push(log) })).close();
    assert.deepEqual(logs, ["1"]);
  } finally {
    sandbox.close();
  }
});

Deno.test("what sim records verifies with the same last line, until its score is raised", async () => {
  using folder = scratch();
  const run = (line: string) => dinoIn(folder.path, ...line.split(" "));
  folder.write("slow.ini", "[pong]\nserveSpeed = 200\n");
  const sim = await run("sim --game pong --config slow.ini --press 9:left:40 --record a/run.json");
  assert.deepEqual(await run("verify a/run.json"), { ...sim, code: 0, stderr: "" });

  const replay = JSON.parse(folder.read("a/run.json"));
  const { tick, score } = JSON.parse(sim.stdout);
  assert.deepEqual([replay.ticks, replay.score, replay.tuning.pong.serveSpeed], [tick, score, 200]);
  folder.write("raised.json", JSON.stringify({ ...replay, score: score + 1 }));
  const raised = await run("verify raised.json");
  assert.deepEqual([raised.code, raised.stdout], [1, sim.stdout]);
  assert.match(raised.stderr, new RegExp(`its inputs earn ${score}\\.\\n$`));
});

Deno.test("a guest's failure is recorded, and verify meets it again in the sandbox", async () => {
  using folder = scratch();
  const run = (line: string) => dinoIn(folder.path, ...line.split(" "));
  folder.write(
    "nosy.ts",
    `export default { name: "nosy", update(game) {
      if (game.input.pressed("duck")) Deno.cwd();
    } };`,
  );
  const sim = await run("sim --plugin nosy.ts --press 20:duck:1 --record run.json");
  const verified = await run("verify run.json");
  assert.deepEqual([sim.code, verified.code, verified.stdout], [1, 1, sim.stdout]);
  assert.match(verified.stderr, /"nosy" failed in update at tick 20 \(nosy.ts:2\).*Deno/);
});

Deno.test("verify meets a failure in draw again, and the claim stands", async () => {
  using folder = scratch();
  const source = `export default { name: "smudge", draw(game) {
    if (game.tick === 20) throw new Error("Snap.");
  } };`;
  const guests = [{ file: "smudge.ts", source }];
  const plugins = [{ name: "pong", revision: 1 }, {
    name: "smudge",
    revision: 1,
    file: "smudge.ts",
  }];
  const replay = { ...frozen("pong-1.json"), score: 0, ticks: 20, plugins, guests };
  folder.write("run.json", JSON.stringify(replay));
  const { code, stderr } = await dinoIn(folder.path, "verify", "run.json");
  assert.match(stderr, /holds, but "smudge" failed in draw at tick 20 \(smudge.ts:2\): Snap/);
  assert.equal(code, 0);
});

Deno.test("verify takes a link, and exits 2 for what it cannot judge", async () => {
  const { code, stdout } = await dino("verify", link);
  assert.deepEqual([code, JSON.parse(stdout)], [0, results["runner-link-1.txt"]]);

  using folder = scratch();
  const plugins = [{ name: "runner", revision: 999 }];
  folder.write("newer.json", JSON.stringify({ ...frozen("runner-1.json"), plugins }));
  await assertRefused(["verify", `${folder.path}/newer.json`], /update the app/);
  await assertRefused(["verify", makeLink({ guests: [] }, "")], /plugins, not a replay/);
  await assertRefused(["sim", "--plugin", link], /a replay, not a plugin.*dino verify/);
});
