import assert from "node:assert/strict";
import { verdict } from "../../../../../site/app/screens/play/ranking.ts";

const said = (a, b) => Object.values(verdict(a, b, "Top wins", "Bottom wins")).filter(Boolean);

Deno.test("the higher score wins, however long each run lasted", () => {
  assert.deepEqual(said({ score: 157, tick: 9 }, { score: 147, tick: 9 }), [
    "Top wins",
    "157 to 147",
  ]);
  assert.deepEqual(said({ score: 154, tick: 5 }, { score: 99, tick: 9 }), [
    "Top wins",
    "154 to 99",
  ]);
  assert.deepEqual(said({ score: 99 }, { score: 154 }), ["Bottom wins", "154 to 99"]);
});

Deno.test("equal scores go to the tiebreak, and then are a dead heat", () => {
  const ahead = { score: 7, outcome: { tiebreak: 2 } };
  assert.deepEqual(said({ score: 7 }, ahead), ["Bottom wins", "7 to 7", "On the tiebreak"]);
  assert.deepEqual(said(ahead, ahead), ["Dead heat", "7 to 7"]);
});
