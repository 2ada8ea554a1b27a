import assert from "node:assert/strict";
import pterodactyls from "dino/pterodactyls";
import { obstacleKind } from "dino/runner";
import * as F from "../../../core/frame/frame.ts";
import { DUCK, JUMP, presetTuning, steady, survey, track } from "../runner/track.ts";

const kindNamed = (name) =>
  track({ mods: [pterodactyls] }).game.added(obstacleKind).find((kind) => kind.name === name);

/** Whether the dino gets past one obstacle that arrives at tick 60, with these actions by tick. */
function survives({ name, w, h, altitude }, speed, actionsAt) {
  const { run, step, place, player } = track({ tuning: steady(speed) });
  const obstacle = place({ kind: name, x: player.x + player.w + speed, w, h, altitude });
  while (!run.over && !obstacle.passed) step(actionsAt(run.tick));
  return !run.over;
}

Deno.test("flyers come from speed 450, 30 high, at 5, 30 and 110, and columns from 700", () => {
  const course = survey({ seconds: 240, mods: [pterodactyls], tuning: presetTuning("sprint") });
  const [flyers, columns] = ["pterodactyl", "pterodactyl-column"].map((name) =>
    course.filter(({ kind }) => kind === name)
  );
  assert.deepEqual(
    new Set(flyers.map(({ y, h }) => `${h} at ${300 - y - h}`)),
    new Set(["30 at 5", "30 at 30", "30 at 110"]),
  );
  assert.ok(columns.length && columns.length < flyers.length);
  for (const [name, from] of [["pterodactyl", 450], ["pterodactyl-column", 700]]) {
    const comesAt = (speed) =>
      survey({ seconds: 60, mods: [pterodactyls], tuning: steady(speed) }).some(({ kind }) =>
        kind === name
      );
    assert.deepEqual([comesAt(from - 1), comesAt(from)], [false, true]);
  }
});

Deno.test("a low flyer is jumped, a middle one ducked or jumped, and a high one run under", () => {
  const plays = { run: () => 0, duck: () => DUCK, jump: (tick) => tick >= 40 ? JUMP : 0 };
  const waysPast = (altitude) =>
    Object.keys(plays).filter((play) =>
      survives({ ...kindNamed("pterodactyl"), altitude }, 450, plays[play])
    );
  assert.deepEqual([5, 30, 110].map(waysPast), [["jump"], ["duck", "jump"], ["run", "duck"]]);
});

Deno.test("a column is ducked, and no jump of any timing or length clears it", () => {
  const column = kindNamed("pterodactyl-column");
  for (const speed of [700, 900]) {
    assert.ok(survives(column, speed, () => DUCK));
    assert.ok(!survives(column, speed, () => 0));
    for (let takeOff = 0; takeOff < 70; takeOff++) {
      for (const held of [1, 4, 8, 12, 16, 24]) {
        const jump = (tick) => tick >= takeOff && tick < takeOff + held ? JUMP : 0;
        assert.ok(!survives(column, speed, jump), `${held} ticks from ${takeOff} at ${speed}`);
      }
    }
  }
});

Deno.test("flyers flap, and a column shows one for each 30 units of its height", () => {
  for (const [name, count] of [["pterodactyl", 1], ["pterodactyl-column", 4]]) {
    const { run, step, place } = track({ mods: [pterodactyls] });
    const { w, h } = kindNamed(name);
    place({ kind: name, x: 900, w, h });
    const frame = F.createFrame();
    const [first, later] = [1, 10].map((ticks) => {
      step(0, ticks);
      run.draw(F.plainView(844, 390), frame);
      const cels = [];
      for (let at = 0; at < frame.length; at += F.STRIDE) {
        if (F.LAYERS[frame.commands[at + F.LAYER]] === "actors") {
          cels.push(frame.commands[at + F.DETAIL]);
        }
      }
      return cels;
    });
    assert.equal(first.length, count);
    assert.notDeepEqual(later, first);
  }
});
