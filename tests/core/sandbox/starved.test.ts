import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { follow } from "../../site/cli/process.ts";

const [AWAKE_MS, ASLEEP_MS] = [2, 98];
/** Twice the silence for which the clock alone would end a guest. */
const STARVED_MS = 3000;

Deno.test("a guest is not blamed for a machine that hardly lets it run", async () => {
  const args = ["run", "-A", fileURLToPath(new URL("starved-run.ts", import.meta.url))];
  await using child = new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
  const printed = follow(child.stdout);
  await printed(/started\n/);

  let finished = false;
  const outcome = printed(/\{.*\}\n/).finally(() => finished = true);
  for (let ms = 0; ms < STARVED_MS && !finished; ms += AWAKE_MS + ASLEEP_MS) {
    child.kill("SIGSTOP");
    await sleep(ASLEEP_MS);
    child.kill("SIGCONT");
    await sleep(AWAKE_MS);
  }
  assert.deepEqual(JSON.parse((await outcome)[0]), { tick: 1, faults: [] });
});
