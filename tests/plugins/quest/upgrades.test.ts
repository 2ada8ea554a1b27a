import assert from "node:assert/strict";
import { CoinCollected } from "dino/coins";
import { Equipped, Rewarded, shopItem } from "dino/quest";
import runner, { Jumped, Spawned, wornHat } from "dino/runner";
import * as F from "../../../core/frame/frame.ts";
import { POINTING } from "../../../core/kernel/input.ts";
import { makeReplay } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import coins from "../../../plugins/examples/coins.ts";
import doubleJump from "../../../plugins/examples/double-jump.ts";
import shield from "../../../plugins/examples/shield.ts";
import { crown } from "../../../plugins/quest/upgrades-art.ts";
import { ITEMS } from "../../../plugins/quest/upgrades-items.ts";
import { LAYOUT, OFFER, originOf, tileOf } from "../../../plugins/quest/upgrades-shop.ts";
import upgrades from "../../../plugins/quest/upgrades.ts";
import { ghostPane } from "../../../site/app/screens/play/ghost.ts";
import { launch, verifyReplay } from "../../../site/session/mod.ts";
import { DUCK, emptyCourse, invincible, JUMP, mod } from "../runner/track.ts";

const [SHOP, PREVIOUS, NEXT] = [4, 8, 16];
const VIEW = F.plainView(390, 844);
const FEZ = { name: "fez", title: "Fez", prices: [10], look: crown, hat: true };
const seller = (...items) => mod({ name: "seller", adds: items.map(shopItem) });
const indexOf = (name) => ITEMS.findIndex((item) => item.name === name);

function play(save = {}, { mods = [], plugins = [upgrades, ...mods], tuning = {} } = {}) {
  let game;
  const equipped = [];
  const spy = mod({
    init(given) {
      game = given;
      game.on(Equipped, ({ item, level }) => equipped.push(`${item} ${level}`));
    },
  });
  const setup = {
    seed: 1,
    plugins: [runner, coins, ...plugins, spy],
    saves: { upgrades: save },
    tuning: { runner: tuning },
  };
  const run = startRun(setup);
  const { upgrades: state, runner: track } = run.states();
  const recording = [];
  function hold(input, ticks = 1) {
    recording.push({ tick: run.tick + 1, input });
    while (ticks-- > 0) run.step(input);
    assert.ifError(run.fault);
  }
  const step = (actions = 0, ticks = 1) => hold([actions], ticks);
  const fingerOn = ({ x, y, w, h }, origin = originOf(track)) => [
    POINTING | JUMP,
    origin.x + x + w / 2,
    origin.y + y + h / 2,
  ];
  function tap(box, origin) {
    hold(fingerOn(box, origin), 2);
    step();
  }
  return {
    ...{ setup, run, game, state, track, equipped, recording, hold, step, fingerOn, tap },
    press: (...actions) => actions.forEach((action) => [action, 0].forEach((bits) => step(bits))),
    open(wait = OFFER.fromTick) {
      step(0, wait);
      tap(OFFER, { x: 0, y: 0 });
    },
  };
}

Deno.test("coins and rewards are in the save at once, and the result gives the bank", () => {
  const { run, game, state, step } = play({ coins: 5 });
  game.emit(CoinCollected);
  game.emit(Rewarded, { coins: 20 });
  step();
  assert.equal(state.save.coins, 26);
  while (!run.over) step();
  assert.equal(run.summary().lines.at(-1), "Bank 26");
});

Deno.test("the shop opens only when asked, early, by a player who has something", () => {
  const opens = (save, wait) => {
    const { open, state } = play(save);
    open(wait);
    return state.shop.mode === "open";
  };
  assert.deepEqual([{}, { coins: 1 }, { levels: { cap: 1 } }].map((save) => opens(save)), [
    false,
    true,
    true,
  ]);
  assert.deepEqual([0, OFFER.toTick].map((wait) => opens({ coins: 1 }, wait)), [false, false]);
  const { run, step } = play({ coins: 9999 });
  step(0, 400);
  assert.ok(run.over);
});

Deno.test("the tap that opens the shop is no jump, then or on leaving", () => {
  for (const others of [[], [doubleJump]]) {
    let jumps = 0;
    const counter = mod({ name: "counter", init: (game) => game.on(Jumped, () => jumps++) });
    const { open, tap, step, track } = play({ coins: 1 }, { mods: [counter, ...others] });
    open();
    tap(LAYOUT.leave);
    step(0, 5);
    assert.deepEqual([jumps, track.player.grounded], [0, true]);
    step(JUMP);
    assert.equal(jumps, 1);
  }
});

Deno.test("by touch, a picture and then the button buy one level, which works in that run", () => {
  const { open, tap, state, equipped, track, step, run } = play({ coins: 2000 });
  open();
  assert.ok(track.player.grounded);
  tap(LAYOUT.buy);
  tap(tileOf(indexOf("shield")));
  tap(tileOf(indexOf("shield")));
  assert.equal(state.save.coins, 2000);
  tap(LAYOUT.buy);
  tap(LAYOUT.buy);
  assert.deepEqual([state.save.coins, equipped], [1850, ["shield 1"]]);
  tap(LAYOUT.leave);
  while (!run.over) step();
  assert.equal(state.abilities.hitsTaken, 1);
});

Deno.test("nothing is bought by a finger that slides, by jumping, or on credit", () => {
  const { open, tap, hold, step, press, fingerOn, state } = play({ coins: 100 });
  open();
  tap(tileOf(indexOf("crown")));
  tap(LAYOUT.buy);
  tap(tileOf(indexOf("party-hat")));
  for (const path of [[LAYOUT.buy, LAYOUT.window], [LAYOUT.window, LAYOUT.buy]]) {
    for (const box of path) hold(fingerOn(box));
    step();
  }
  press(JUMP, JUMP, JUMP);
  assert.deepEqual([state.save.coins, state.shop.mode], [100, "closed"]);
});

Deno.test("by keys, hats are tried on, bought, swapped and taken off", () => {
  const [coins] = ITEMS[indexOf("crown")].prices;
  const { step, press, state, game } = play({ coins, levels: { cap: 1 }, hat: "cap" });
  const worn = () => ITEMS.find(({ look }) => look === wornHat(game))?.name;
  step(0, OFFER.fromTick);
  assert.equal(worn(), "cap");
  press(SHOP, PREVIOUS);
  assert.deepEqual([worn(), state.save.hat], ["crown", "cap"]);
  press(SHOP, NEXT, DUCK, DUCK, NEXT, NEXT);
  assert.deepEqual([worn(), state.save.coins], ["crown", 0]);
  step(0, 30);
  press(SHOP);
  assert.equal(worn(), "cap");
  press(SHOP);
  assert.deepEqual([worn(), state.save.hat], [undefined, ""]);
});

Deno.test("the shop has pages for any number of items, and keeps those that are switched off", () => {
  const many = Array.from({ length: 20 }, (_, index) => ({ ...FEZ, name: `fez-${index}` }));
  const { open, tap, state } = play({ coins: 10 }, { mods: [seller(...many)] });
  open();
  for (const box of [LAYOUT.turnPage, LAYOUT.turnPage, tileOf(30), LAYOUT.buy]) tap(box);
  const saved = { coins: 0, levels: { "fez-19": 1 }, hat: "fez-19" };
  assert.deepEqual(state.save, saved);

  const without = play(saved);
  assert.deepEqual([without.state.save, wornHat(without.game)], [saved, undefined]);
  assert.deepEqual(play(saved, { mods: [seller(...many)] }).equipped, ["fez-19 1"]);
});

Deno.test("a damaged save keeps what makes sense", () => {
  for (const junk of [null, -1.5, "7", [], {}, true]) {
    const { state } = play({ coins: junk, levels: junk, hat: junk });
    assert.deepEqual(state.save, { coins: 0, levels: {}, hat: "" });
  }
  const { state, equipped } = play({ coins: 7, levels: { shield: 99, cap: "x" }, hat: "cap" });
  assert.deepEqual([state.save.coins, state.save.hat, equipped], [7, "", ["shield 3"]]);
});

Deno.test("a bad contributed item is an error that names it", () => {
  for (
    const [change, message] of [
      [{ name: undefined }, /"Fez": give it a name/],
      [{ name: "cap" }, /"cap": another item has that name/],
      [{ title: 3 }, /"fez": give it a title/],
      [{ prices: 10 }, /"fez": its prices/],
      [{ prices: [-1] }, /"fez": its prices/],
      [{ prices: [1, 2] }, /"fez": a hat has only one price/],
      [{ look: "red" }, /"fez": its look/],
    ]
  ) assert.match(play({}, { mods: [seller({ ...FEZ, ...change })] }).run.fault.message, message);
});

Deno.test("shields and air jumps add to the example mods', in either order", () => {
  for (const order of [(other) => [upgrades, other], (other) => [other, upgrades]]) {
    const shielded = play({ levels: { shield: 2 } }, { plugins: order(shield) });
    while (!shielded.run.over) shielded.step();
    const spent = [shielded.state.abilities.hitsTaken, shielded.run.states().shield.charges];
    assert.deepEqual(spent, [2, 0]);

    const { step, track } = play({ levels: { "air-jump": 1 } }, { plugins: order(doubleJump) });
    const jumped = [1, 2, 3, 4].map(() => {
      step(0, 15);
      step(JUMP);
      return track.player.vy < -600;
    });
    assert.deepEqual(jumped, [true, true, true, false]);
  }
});

Deno.test("a glider lengthens only a jump that is held on, and a magnet and rich coins pay", () => {
  function airTicks(levels, heldTicks) {
    const { step, track, run } = play({ levels }, { mods: [emptyCourse] });
    step(JUMP, heldTicks);
    while (!track.player.grounded) step();
    return run.tick;
  }
  assert.equal(airTicks({ glider: 1 }, 25), airTicks({}, 25));
  assert.ok(airTicks({ glider: 1 }, 44) > airTicks({}, 44) + 8);

  function earnings(levels) {
    const { step, state, run } = play({ levels }, { mods: [invincible] });
    step(0, 600);
    return [run.states().coins.collected, state.save.coins];
  }
  assert.deepEqual(earnings({}), [0, 0]);
  const [collected, banked] = earnings({ magnet: 3, "rich-coins": 2 });
  assert.ok(collected > 10);
  assert.equal(banked, Math.floor(collected * 1.5));
});

Deno.test("neither a visit to the shop nor what is owned changes the course", () => {
  function courseOf(save, visits) {
    const course = [];
    const notes = mod({
      name: "notes",
      init: (game) => game.on(Spawned, ({ obstacle: o }) => course.push([game.tick, o.kind, o.x])),
    });
    const tuning = { baseSpeed: 600 };
    const { open, tap, step } = play(save, { mods: [invincible, notes], tuning });
    if (visits) {
      open();
      step(0, 300);
      tap(LAYOUT.leave);
    }
    while (course.length < 8) step(JUMP * (course.length % 2));
    return course;
  }
  const levels = Object.fromEntries(ITEMS.map(({ name }) => [name, 9]));
  assert.deepEqual(courseOf({ levels }, true), courseOf({}, false));
});

Deno.test("a run with a purchase verifies, and its ghost keeps level on the course", async () => {
  const { setup, run, open, tap, step, recording } = play({ coins: 150 });
  open();
  step(0, 200);
  for (const box of [tileOf(indexOf("shield")), LAYOUT.buy, LAYOUT.leave]) tap(box);
  while (!run.over) step();
  const rules = { ...setup, plugins: [runner, coins, upgrades] };
  const replay = makeReplay({ setup: rules, recording, summary: run.summary() });
  assert.ok((await verifyReplay(replay, assert.fail)).earned);
  assert.ok(!(await verifyReplay({ ...replay, saves: {} }, assert.fail)).earned);

  for (const ticksInShop of [0, 500]) {
    const player = play({ coins: 150 });
    const [frame, ghostFrame] = [F.createFrame(), F.createFrame()];
    const { run: ghost } = ghostPane(await launch(rules, assert.fail), replay, () => frame);
    const script = [[0, 40], [ticksInShop && SHOP, 1], [0, ticksInShop], [JUMP, 1], [0, 90]];
    for (const actions of script.flatMap(([actions, ticks]) => Array(ticks).fill(actions))) {
      player.step(actions);
      ghost.step([]);
      player.run.draw(VIEW, frame);
      ghost.draw(VIEW, ghostFrame, () => {});
    }
    assert.ok(ghostFrame.modalTicks > 200 && frame.modalTicks >= ticksInShop);
    assert.equal(ghostFrame.tick - ghostFrame.modalTicks, frame.tick - frame.modalTicks);
  }
});
