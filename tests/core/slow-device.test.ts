import assert from "node:assert/strict";
import runner from "dino/runner";
import { createFrame, plainView } from "../../core/frame/mod.ts";
import { createRaster } from "../../core/frame/raster.ts";
import { startRun } from "../../core/run.ts";
import { createPace } from "../../core/sandbox/host/pace.ts";
import { createControls, createSlowMotionMeter, createStage } from "../../core/stage/mod.ts";

const start = () => startRun({ plugins: [runner], seed: 1 });

/** A stage on a fake clock, whose runs each take as long as a worker with these costs would. */
function slowDevice(costs, hertz = 60) {
  let nowMs = 0;
  let timers = [];
  const at = (ms, call) => timers.push({ ms, call });
  const notices = [];
  const pictures = [];
  const meter = createSlowMotionMeter((isSlow) => notices.push(isSlow));
  const stage = createStage({
    renderer: createRaster(1, 1),
    presenter() {},
    requestFrame: (call) => at((Math.floor(nowMs * hertz / 1000 + 1e-6) + 1) * 1000 / hertz, call),
    onTicks: meter.count,
    onPresented: () =>
      pictures.push({ ms: nowMs, ticks: stage.panes.map(({ frames }) => frames.current.tick) }),
  });

  function slowPane(cost) {
    const real = start();
    const inputs = [];
    let freeAtMs = 0;
    const work = (ms) => freeAtMs = Math.max(freeAtMs, nowMs) + ms;
    const run = {
      plan: real.plan,
      tickMs: () => cost.tickMs,
      step(input) {
        work(cost.tickMs);
        inputs.push(input);
        real.step(input);
      },
      draw(_view, _spare, deliver) {
        const frame = { ...createFrame(), tick: inputs.length, over: false, still: false };
        at(work(cost.drawMs), () => deliver(frame));
      },
      close() {},
    };
    const input = createControls(Object.keys(real.plan.actions));
    return { run, input, ghost: cost.ghost, real, inputs };
  }

  /** Gives the ticks and the pictures in each second. */
  function pass(seconds) {
    const [endMs, ticks, shown] = [nowMs + seconds * 1000, panes[0].inputs.length, pictures.length];
    while (timers.sort((a, b) => a.ms - b.ms)[0]?.ms <= endMs) {
      const [{ ms, call }] = timers;
      timers = timers.slice(1);
      call(nowMs = ms);
    }
    nowMs = endMs;
    return {
      ticks: (panes[0].inputs.length - ticks) / seconds,
      pictures: (pictures.length - shown) / seconds,
    };
  }

  /** From a press to the first picture that shows it. */
  function pressMs() {
    const [{ input, inputs }] = panes;
    const [pressedAtMs, before] = [nowMs, inputs.length];
    input.set("key", { player: 0, action: "jump" }, nowMs);
    input.set("key", undefined, nowMs + 1);
    pass(1);
    const tick = inputs.findIndex(([bits], index) => index >= before && bits) + 1;
    assert.ok(tick, "the tap was lost");
    return pictures.find(({ ticks }) => ticks[0] >= tick).ms - pressedAtMs;
  }

  let panes;
  function open() {
    stage.open(panes = costs.map(slowPane));
    stage.start(nowMs);
    return panes;
  }
  stage.redraw({ ...plainView(100, 100), pixelRatio: 1 });
  return { panes: open(), open, stage, pass, pressMs, pictures, notices };
}

for (const hertz of [60, 120]) {
  Deno.test(`at ${hertz} Hz, a heavy game keeps its speed with fewer pictures`, () => {
    for (const [tickMs, drawMs] of [[2, 20], [12, 12], [5, 50]]) {
      const { pass, notices } = slowDevice([{ tickMs, drawMs }], hertz);
      pass(1);
      const { ticks, pictures } = pass(10);
      assert.ok(ticks > 59 && pictures >= 12 && pictures < 50, `${ticks}, ${pictures}`);
      assert.deepEqual(notices, []);
    }
  });
}

Deno.test("a heavier game is in slow motion, with a notice, until its load passes", () => {
  const cost = { tickMs: 30, drawMs: 10 };
  const { pass, notices, stage } = slowDevice([cost]);
  const { ticks } = pass(5);
  assert.ok(ticks > 25 && ticks < 34, `${ticks}`);
  assert.deepEqual([notices, stage.phase, stage.slowed], [[true], "running", false]);

  Object.assign(cost, { tickMs: 1, drawMs: 1 });
  assert.ok(pass(2).ticks < 62, "it does not race to make up the time");
  assert.deepEqual(notices, [true, false]);
  assert.equal(Math.round(pass(5).pictures), 60);
});

Deno.test("neither one stall nor a fast-forward that falls short brings the notice", () => {
  const cost = { tickMs: 1, drawMs: 600 };
  const { pass, notices, stage } = slowDevice([cost]);
  cost.drawMs = 1;
  pass(4);
  [cost.tickMs, stage.timeScale] = [8, 4];
  assert.ok(pass(5).ticks < 130);
  assert.deepEqual(notices, []);
});

Deno.test("a press waits for two short batches at most, however long the game has been slow", () => {
  for (const tickMs of [10, 25, 50, 150]) {
    const { pass, pressMs } = slowDevice([{ tickMs, drawMs: 10 }]);
    pass(30);
    for (let press = 0; press < 10; press++) {
      const ms = pressMs();
      assert.ok(ms <= 2 * (Math.max(60, tickMs) + 10) + 17, `${ms} ms, with ticks of ${tickMs}`);
    }
  }
});

Deno.test("a run in slow motion skips no tick, so its inputs play back to the same result", () => {
  const { pressMs, panes: [{ real, inputs }] } = slowDevice([{ tickMs: 40, drawMs: 10 }]);
  for (let press = 0; press < 5; press++) pressMs();
  const again = start();
  for (const input of inputs) again.step(input);
  assert.deepEqual(again.summary(), real.summary());
});

Deno.test("each picture shows a rival and a ghost at the player's tick", () => {
  const costs = [{ tickMs: 1 }, { tickMs: 40 }, { tickMs: 15, ghost: true }];
  const { pass, pictures } = slowDevice(costs.map((cost) => ({ ...cost, drawMs: 5 })));
  assert.ok(pass(5).pictures > 10);
  for (const { ticks } of pictures) assert.equal(new Set(ticks).size, 1);
});

Deno.test("the late frames of a closed run do not hold up the next", () => {
  const cost = { tickMs: 100, drawMs: 10 };
  const { pass, open } = slowDevice([cost]);
  pass(1);
  cost.tickMs = 1;
  open();
  assert.ok(pass(5).ticks > 59);
});

Deno.test("only a run that stays hopelessly slow on a screen is stopped, with its cost", () => {
  const verdicts = (batches) => {
    const { measure } = createPace();
    return batches.flatMap(([stepMs, drawMs, ticks, draws]) =>
      measure({ stepMs, drawMs }, ticks, draws) ?? []
    );
  };
  const times = (count, batch) => Array(count).fill(batch);
  const hopeless = [200, 100, 1, 1];
  assert.deepEqual(verdicts(times(100, [400, 80, 2, 2])), []);
  assert.deepEqual(verdicts(times(100, [600, 0, 1, 0])), []);
  assert.deepEqual(verdicts([...times(11, hopeless), [5, 5, 1, 1], ...times(11, hopeless)]), []);
  assert.match(verdicts(times(12, hopeless))[0], /too slow.* 300 ms/);
  assert.match(verdicts(times(12, [5, 400, 5, 1]))[0], /too slow.* 401 ms/);
});
