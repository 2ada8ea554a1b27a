import assert from "node:assert/strict";
import {
  ANSWER_LIMIT_MS,
  createChecker,
  LOAD_LIMIT_MS,
  MAX_RESTARTS,
  RESTART_DELAY_MS,
} from "../../../../../../site/app/screens/workshop/language/checker.ts";

/** A checker whose workers and one timer the test drives. */
function rig() {
  const { setTimeout, clearTimeout } = globalThis;
  const timers = new Set();
  globalThis.setTimeout = (job, ms) => [...timers.add({ job, ms })].at(-1);
  globalThis.clearTimeout = (timer) => timers.delete(timer);
  const workers = [];
  const checker = createChecker(() => {
    const worker = {
      asked: [],
      postMessage: ({ question }) => worker.asked.push(question),
      terminate: () => worker.ended = true,
    };
    workers.push(worker);
    return worker;
  });
  return {
    checker,
    workers,
    timers,
    ask: (topic, question) => checker.ask({ topic, question }),
    reply: (data = {}) => workers.at(-1).onmessage({ data }),
    wait(ms) {
      for (const timer of [...timers]) if (timer.ms <= ms && timers.delete(timer)) timer.job();
    },
    [Symbol.dispose]: () => void Object.assign(globalThis, { setTimeout, clearTimeout }),
  };
}

Deno.test("only the newest question on a topic is asked, and findings wait for the rest", async () => {
  using it = rig();
  assert.equal(it.workers.length, 0);
  const answers = [it.ask("findings", 1), it.ask("findings", 2), it.ask("suggestions", 3)];
  it.reply();
  assert.deepEqual(it.workers[0].asked, [3]);
  it.reply({ answer: "three" });
  it.reply({ answer: "two" });
  assert.deepEqual(await Promise.all(answers), [undefined, "two", "three"]);
  assert.equal(it.timers.size, 0);
});

const FAILURES = {
  "fails to load": (it) => it.workers.at(-1).onerror(new Event("error")),
  "never loads": (it) => it.wait(LOAD_LIMIT_MS),
  "hangs": (it) => (it.reply(), it.wait(ANSWER_LIMIT_MS)),
  "throws": (it) => (it.reply(), it.reply({ failure: "RangeError" })),
};
for (const [what, fail] of Object.entries(FAILURES)) {
  Deno.test(`a worker that ${what} is replaced a few times, and then only on request`, async () => {
    using it = rig();
    for (let n = 0; n <= MAX_RESTARTS; n++) {
      const answer = it.ask("findings", n);
      fail(it);
      assert.equal(await answer, undefined);
      assert.equal(it.checker.status.value, n < MAX_RESTARTS ? "restarting" : "stopped");
      it.wait(RESTART_DELAY_MS * MAX_RESTARTS);
    }
    assert.equal(await it.ask("findings", 0), undefined);
    assert.deepEqual(it.workers.map(({ ended }) => ended), Array(MAX_RESTARTS + 1).fill(true));

    it.checker.close();
    const answer = it.ask("findings", 0);
    it.reply();
    it.reply({ answer: [] });
    assert.deepEqual(await answer, []);
  });
}

Deno.test("help that throws costs only its answer", async () => {
  using it = rig();
  const answer = it.ask("nameHelp", 1);
  it.reply();
  it.reply({ failure: "Debug Failure." });
  assert.deepEqual([await answer, it.checker.status.value], [undefined, "ready"]);
});

Deno.test("closing ends the worker, and a restart that was due", async () => {
  using it = rig();
  const answer = it.ask("findings", 1);
  it.checker.close();
  assert.deepEqual([await answer, it.workers[0].ended], [undefined, true]);
  it.ask("findings", 2);
  FAILURES["fails to load"](it);
  it.checker.close();
  assert.equal(it.timers.size, 0);
});
