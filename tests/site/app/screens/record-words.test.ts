import assert from "node:assert/strict";
import { loadPlugin, PLUGINS } from "../../../../plugins/mod.ts";
import { describeResult, describeTable } from "../../../../site/app/screens/mix/records/words.ts";

const known = await Promise.all(Object.keys(PLUGINS).map(loadPlugin));

Deno.test("a table is headed by its game and mode, with the rest in plain words", () => {
  const tables = {
    "runner,pterodactyls,(race)": ["Dino Run · Classic · Race", "Pterodactyls"],
    "runner gravity=900 speedUpPerScore=0.14": ["Dino Run · Sprint", "Gravity: 900"],
    "pong batWidth=120 level=easy mode=computer": ["Dino Pong · Easy", "Bat width: 120"],
    "pong level=hard mode=two-players": ["Dino Pong · Two players", "Computer's skill: Hard"],
    "pong level=hard": ["Dino Pong · Wall", "Computer's skill: Hard"],
    "runner,coin-magnet reach=9": ["Dino Run · Classic", "Coin magnet", "Reach: 9"],
    "runner,coins@1a2b": ["Dino Run · Classic", "Coins (another version)"],
    "runner,bosses bossGap=9,coins,floor,missions,shield,terrain,upgrades": [
      "Dino Quest · Classic",
      "Between bosses: 9",
      "Shield",
    ],
    "lost-game@1a2b skyColour=deep blue": ["Lost game", "Sky colour: Deep blue"],
  };
  for (const [key, [heading, ...tags]] of Object.entries(tables)) {
    assert.deepEqual(describeTable(key, known), { heading, tags }, key);
  }
});

Deno.test("a match says who won, where the stored result can tell", () => {
  const matches = [
    ["pong mode=computer", 0, "7-0", undefined, "Lost 0–7"],
    ["pong mode=computer", 7, "7-4", undefined, "Won 7–4"],
    ["pong mode=computer,bricks", 5, "7-2", undefined, "Lost 2–7"],
    ["pong mode=computer,bricks", 30, "7-2", undefined, "Ended 7–2"],
    ["pong mode=two-players", 7, "7-2", undefined, "Ended 7–2"],
    ["pong mode=computer,bricks", 30, "2-7", "Computer wins", "Lost 2–7"],
    ["pong mode=two-players", 7, "7-2", "Top wins", "Top won 7–2"],
  ];
  for (const [key, score, points, headline, verdict] of matches) {
    const result = { score, headline, detail: `${points}. Longest streak 3` };
    assert.deepEqual(describeResult(key, result), { verdict, detail: "Longest streak 3" });
  }
});
