import assert from "node:assert/strict";
import * as fc from "fast-check";
import { definePlugin, defineSlot, overlaps } from "dino";
import { restoreSnapshot, takeSnapshot } from "../../core/replay/snapshot.ts";
import { play, SEEDED, step } from "./blank-game.ts";

const BOX = { x: 0, y: 0, w: 1, h: 1 };
const hashOf = (value: unknown) =>
  play([{ name: "a", state: () => ({ value }) }]).run.summary().hash;

Deno.test("removal is safe in a loop and stops collisions at once, and ids are never reused", () => {
  const { run, logs } = play([definePlugin({
    name: "litter",
    state: () => ({ things: [] }),
    update(game, { things }) {
      game.log(things.length);
      for (const thing of [BOX, BOX]) game.spawn(things, thing);
      for (const thing of things) {
        game.remove(thing);
        game.log(thing.id, overlaps(thing, BOX));
      }
    },
  })]);
  step(run, 2);
  assert.deepEqual(logs, ["0", "1 false", "2 false", "0", "3 false", "4 false"]);
});

Deno.test("a copy of a removed entity is a new one, in play", () => {
  const { run } = play([definePlugin({
    name: "phoenix",
    state: () => ({ things: [] }),
    init(game, { things }) {
      game.remove(game.spawn(things, BOX));
      game.spawn(things, things[0]);
    },
  })]);
  assert.deepEqual(run.states().phoenix, { things: [{ id: 2, ...BOX }] });
});

Deno.test("each plugin has its own seeded stream, spread evenly over [0, 1)", () => {
  const dice = (name: string) =>
    definePlugin({
      name,
      state: () => ({ rolls: [0] }),
      init(game, state) {
        state.rolls = Array.from({ length: 10_000 }, game.random);
      },
    });
  const rolls = (seed: number, ...names: string[]) =>
    play(names.map(dice), { seed }).run.states() as Record<string, { rolls: number[] }>;
  const { a, b } = rolls(1, "b", "a");
  assert.deepEqual(a, rolls(1, "a").a);
  assert.notDeepEqual(a, b);
  assert.notDeepEqual(a, rolls(2, "a").a);
  const tenths = Map.groupBy(a.rolls, (roll) => Math.floor(roll * 10));
  assert.deepEqual([...tenths.keys()].sort(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  for (const { length } of tenths.values()) assert.ok(Math.abs(length - 1000) < 120, `${length}`);
});

Deno.test("tuning is the defaults under the chosen values, and a bad one is refused by key", () => {
  const mod = definePlugin({
    name: "mod",
    tuning: {
      lives: { default: 3, min: 1, max: 9, step: 1 },
      mood: { default: "calm", choices: ["calm", "wild"] },
    },
  });
  const tuned = (values = {}) => play([mod], { tuning: { mod: values } }).run.states().mod;
  assert.deepEqual(tuned({ lives: 5 }), { tuning: { lives: 5, mood: "calm" } });
  for (const lives of [0, 10, 1.5, NaN, "3"]) {
    assert.throws(() => tuned({ lives }), /"mod".*"lives".*whole number from 1 to 9/);
  }
  assert.throws(() => tuned({ mood: "odd" }), /"mood".*calm, wild/);
  assert.throws(() => tuned({ livse: 1 }), /no tuning key "livse"/);
});

Deno.test("a slot gathers additions in plugin order, and rules see no cosmetic ones", () => {
  const prize = defineSlot<number>("prize");
  const giver = (name: string, worth: number, cosmetic = false) =>
    definePlugin({
      name,
      cosmetic,
      adds: [prize(worth), defineSlot("other")(0)],
      init: (game) => game.log(game.added(prize)),
    });
  const { logs } = play([giver("c", 3, true), giver("a", 1), giver("b", 2)]);
  assert.deepEqual(logs, ["[1,2]", "[1,2]", "[1,2,3]"]);
});

Deno.test("the hash tells different states apart, and ignores the order of keys", () => {
  const states = [0, 1, 1 + 2e-16, "1", "", true, null, NaN, [], {}, [1, 2], [2, 1], [[1], 2]];
  const more = [{ a: 1, b: 2 }, { a: 2, b: 1 }, Uint8Array.of(1), Uint8Array.of(2)];
  assert.equal(new Set([...states, ...more].map(hashOf)).size, states.length + more.length);
  assert.equal(hashOf({ a: 1, b: 2 }), hashOf({ b: 2, a: 1 }));
});

const walker = definePlugin({
  name: "walker",
  state: () => ({ at: { x: 0 }, trail: [], cells: new Uint8Array(4) }),
  update(game, { at, trail, cells }) {
    if (game.input.pressed("jump")) game.spawn(trail, { ...BOX, x: at.x += game.random() });
    if (game.input.released("duck") && trail.length) game.remove(trail[0]);
    cells[game.tick % 4] += trail.length;
  },
});

Deno.test("a restore, then the same inputs, equals a straight run", () => {
  const inputs = fc.array(fc.nat(3), { maxLength: 20 });
  const restores = fc.property(inputs, inputs, inputs, (before, detour, after) => {
    const [straight, rewound] = [play([walker]).run, play([walker]).run];
    for (const bits of [...before, ...after]) straight.step([bits]);
    for (const bits of before) rewound.step([bits]);
    const snapshot = takeSnapshot(rewound);
    for (const path of [detour, detour, after]) {
      restoreSnapshot(rewound, snapshot);
      for (const bits of path) rewound.step([bits]);
    }
    assert.deepEqual(rewound.states(), straight.states());
    assert.deepEqual(rewound.summary(), straight.summary());
  });
  fc.assert(restores, SEEDED);
});

Deno.test("a restore keeps the identity of whatever a path of properties reaches", () => {
  const { run } = play([walker]);
  const held = () => [run.states().walker, ...Object.values(run.states().walker)];
  const [before, snapshot] = [held(), takeSnapshot(run)];
  step(run, 3, [1]);
  restoreSnapshot(run, snapshot);
  held().forEach((part, index) => assert.equal(part, before[index]));
  assert.deepEqual(run.states(), play([walker]).run.states());
});
