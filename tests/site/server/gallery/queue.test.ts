import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import * as fc from "fast-check";
import { createQueue } from "../../../../site/server/gallery/queue.ts";

const FIRST_TURN = 5;

/** A queue on a clock that moves only when told. A job's owner is the first letter of its name. */
function simulate(capacity = 100) {
  let now = 0;
  const timers = new Set<{ at: number; callback(): void }>();
  function startTimer(callback, ms) {
    const timer = { at: now + ms, callback };
    timers.add(timer);
    return () => void timers.delete(timer);
  }
  const enqueue = createQueue({ lanes: 2, capacity, firstTurnMs: FIRST_TURN }, startTimer);
  const started: string[] = [];
  const endedAt: Record<string, number> = {};
  const add = (name: string, ms = 1) =>
    enqueue(name[0], (interrupted) =>
      new Promise((resolve, reject) => {
        started.push(name);
        const stop = startTimer(() => resolve(endedAt[name] = now), ms);
        interrupted.addEventListener("abort", () => (stop(), reject(interrupted.reason)));
      }));

  return {
    enqueue,
    started,
    endedAt,
    add,
    addMany: (owner: string, count: number, ms = 1) =>
      Array.from({ length: count }, (_, i) => add(`${owner}${i}`, ms)),
    async pass(ms = Infinity) {
      const end = now + ms;
      for (;;) {
        await setImmediate();
        const [next] = [...timers].sort((a, b) => a.at - b.at);
        if (!next || next.at > end) break;
        timers.delete(next);
        now = next.at;
        next.callback();
      }
      now = end;
    },
  };
}

Deno.test("a class has both lanes, and each of them sees the queue move", async () => {
  const { addMany, pass, endedAt } = simulate();
  const tickets = addMany("a", 30);
  assert.deepEqual(tickets.map(({ place }) => place()), [0, ...Array(29).keys()]);
  await pass(1);
  assert.equal(tickets[29].place(), 26);
  await pass();
  assert.equal(endedAt.a29, 15);
});

Deno.test("addresses take turns, in the order that their places say", async () => {
  const { add, addMany, pass, started } = simulate();
  const [a, b, c] = [addMany("a", 30), addMany("b", 2), add("c0")];
  assert.deepEqual([b[0], c, a[2], b[1], a[3]].map(({ place }) => place()), [1, 2, 3, 4, 5]);
  await pass();
  assert.deepEqual(started.slice(2, 7), ["b0", "c0", "a2", "b1", "a3"]);
});

Deno.test("long jobs cost a class one first turn and one lane, and end too", async () => {
  const { add, addMany, pass, endedAt } = simulate();
  add("a-heavy", 100);
  add("a-heavier", 120);
  addMany("a", 28);
  await pass();
  assert.equal(endedAt.a27, FIRST_TURN + 28);
  assert.deepEqual([endedAt["a-heavy"], endedAt["a-heavier"]], [100, 220]);
});

Deno.test("a second long job is interrupted only when someone needs its lane", async () => {
  const { add, addMany, pass, started, endedAt } = simulate();
  const [, second] = addMany("a", 2, 100);
  await pass(50);
  assert.equal(second.place(), 0);
  add("b0");
  await pass(1);
  assert.deepEqual([endedAt.b0, second.place()], [51, 1]);
  await pass();
  assert.deepEqual(started, ["a0", "a1", "b0", "a1"]);
});

Deno.test("an address that takes all it can is refused at once, and leaves room", async () => {
  const { add, addMany, pass, endedAt } = simulate();
  addMany("a", 50, 100);
  assert.throws(() => add("a50"), { code: "busy" });
  add("b0");
  await pass();
  assert.equal(endedAt.b0, FIRST_TURN + 1);
  assert.equal(Object.keys(endedAt).length, 51);
});

Deno.test("a full queue refuses anyone, and a job that fails frees its place", async () => {
  const { enqueue, add, pass } = simulate(1);
  const { result } = enqueue("a", () => Promise.reject(new Error("Oops")));
  assert.throws(() => add("b0"), { code: "busy" });
  await assert.rejects(result, /Oops/);
  await pass(0);
  const next = add("b0");
  await pass();
  assert.equal(await next.result, 1);
});

Deno.test("each job that is let in ends, and starts at most twice", async () => {
  const arrival = fc.tuple(
    fc.constantFrom("a", "b", "c"),
    fc.integer({ min: 1, max: 20 }),
    fc.nat(6),
  );
  const property = fc.asyncProperty(fc.array(arrival, { maxLength: 20 }), async (arrivals) => {
    const { add, pass, started, endedAt } = simulate();
    for (const [index, [owner, ms, gap]] of arrivals.entries()) {
      add(`${owner}${index}`, ms);
      await pass(gap);
    }
    await pass();
    assert.equal(Object.keys(endedAt).length, arrivals.length);
    for (const name of started) assert.ok(started.filter((each) => each === name).length <= 2);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
