import assert from "node:assert/strict";
import pong from "dino/pong";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { centre, court, finger, mod, MODES } from "./court.ts";

Deno.test("the wall is the default, and only the two-player preset panes two", () => {
  const panes = Object.entries(pong.presets).map(([name, { tuning }]) => {
    const { state } = court(tuning);
    return [name, state.bats.length, pong.players(state.tuning)];
  });
  assert.deepEqual(panes, [
    ["wall", 1, 1],
    ["easy", 2, 1],
    ["normal", 2, 1],
    ["hard", 2, 1],
    ["two-players", 2, 2],
  ]);
});

Deno.test("a mod's update sees the ball moved, and can save it before the miss", () => {
  const rescue = mod({
    update(game) {
      for (const ball of game.use(pong).balls) if (ball.y > 640) ball.y = 100;
    },
  });
  const { state, lose } = court({ mods: [rescue] });
  assert.deepEqual(lose(0), []);
  assert.equal(state.balls[0].y, 100);
});

Deno.test("points that a mod adds are kept", () => {
  const { state, lose } = court({ mode: "computer" });
  state.score += 50;
  lose(1);
  assert.equal(state.score, 51);
});

for (const mode of MODES) {
  Deno.test(`resizing in ${mode} mode changes the picture and nothing in the rules`, () => {
    const views = [plainView(390, 844), plainView(844, 390), plainView(5000, 200)];
    const [watched, unseen] = [court({ mode }), court({ mode })];
    const frame = createFrame();
    const widths = new Set();
    for (let tick = 0; tick < 600; tick++) {
      for (const { state, step } of [watched, unseen]) {
        step(state.balls.flatMap((ball) => finger(centre(ball) + 20)));
      }
      watched.run.draw(views[tick % views.length], frame);
      const { x, y, w, h } = frame.camera;
      assert.ok(x < 0 && y < 0 && x + w > 400 && y + h > 640);
      widths.add(w);
    }
    assert.equal(widths.size, views.length);
    assert.deepEqual(watched.run.summary(), unseen.run.summary());
  });
}
