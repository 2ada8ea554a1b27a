import assert from "node:assert/strict";
import { loadPlugin, PLUGINS } from "../../../plugins/mod.ts";
import {
  choosableGuests,
  hasMod,
  modeOf,
  resolveMix,
  rulesKey,
  withMatchingMode,
  withMod,
  withMode,
  withTuning,
  withValue,
} from "../../../site/session/mod.ts";
import { manifest, namesIn } from "./mixes.ts";

const builtIn = await Promise.all(Object.keys(PLUGINS).map(loadPlugin));
const PLAIN = Object.freeze({ game: "runner" });

function toggle(mix, name: string, on: boolean, guests = []) {
  const known = [...builtIn, ...guests];
  return withMod(mix, known.find((plugin) => plugin.name === name), on, known);
}

Deno.test("a mod comes on with what it requires, and goes off with it", () => {
  const both = toggle(PLAIN, "coin-magnet", true);
  assert.deepEqual(both.mods, ["coins", "coin-magnet"]);
  assert.deepEqual(toggle(both, "coin-magnet", false).mods, ["coins"]);
  assert.deepEqual(toggle(both, "coins", false).mods, []);
});

Deno.test("a usual plugin can be switched off, and on again in its place", async () => {
  const off = toggle(PLAIN, "pterodactyls", false);
  assert.deepEqual([hasMod(PLAIN, "pterodactyls"), hasMod(off, "pterodactyls")], [true, false]);
  assert.deepEqual(await namesIn(toggle(off, "pterodactyls", true)), await namesIn(PLAIN));
});

Deno.test("a service is on only while something requires it", async () => {
  const crates = toggle(PLAIN, "crates", true);
  assert.ok((await namesIn(crates)).includes("physics"));
  assert.ok(!(await namesIn(toggle(crates, "crates", false))).includes("physics"));
});

Deno.test("a mod's only skin comes and goes with it", () => {
  const snowy = toggle(PLAIN, "snow-day", true);
  assert.equal(snowy.skin, "snow-day");
  assert.equal(toggle(snowy, "coins", true).skin, "snow-day");
  assert.equal(toggle(snowy, "snow-day", false).skin, undefined);
});

Deno.test("a mix carries the guests that are on and those they import, and no others", () => {
  const guests = [
    manifest("purse"),
    manifest("spare"),
    manifest("bank", { imports: ["purse.ts"] }),
  ];
  const on = toggle(PLAIN, "bank", true, guests);
  assert.deepEqual([on.mods, on.guests], [["bank"], [guests[0], guests[2]]]);
  assert.deepEqual(toggle(on, "bank", false, guests).guests, []);
});

Deno.test("choosing a mode drops only the values that modes decide", () => {
  const golf = { name: "golf", presets: { calm: { tuning: {} }, gale: { tuning: { wind: 9 } } } };
  const mix = { game: "golf", tuning: { golf: { wind: 3, slope: 2 }, caddy: { wind: 1 } } };
  const calm = withMode(mix, golf, "calm");
  assert.deepEqual(calm.tuning, { golf: { slope: 2 }, caddy: { wind: 1 } });
  assert.deepEqual([modeOf(mix, golf), modeOf(withMode(mix, golf, "gale"), golf)], [
    "calm",
    "gale",
  ]);
  assert.deepEqual(withTuning(calm, "golf", {}).tuning, { caddy: { wind: 1 } });
});

const named = (name: string) => builtIn.find((plugin) => plugin.name === name);

Deno.test("the mode that is shown is the one that is played, and the rules stay", async () => {
  const pong = named("pong");
  const played = {
    wall: () => "wall",
    computer: (level) => level,
    "two-players": () => "two-players",
  };
  for (const chosen of Object.keys(pong.presets)) {
    for (const mode of pong.tuning.mode.choices) {
      for (const level of pong.tuning.level.choices) {
        const mix = {
          game: "pong",
          mode: chosen,
          tuning: { pong: { mode, level, batWidth: 120 } },
        };
        const matched = withMatchingMode(mix, pong);
        assert.equal(modeOf(matched, pong), played[mode](level));
        assert.equal(rulesKey(await resolveMix(matched)), rulesKey(await resolveMix(mix)));
      }
    }
  }
});

Deno.test("a number that the mode gives anyway is not the mix's own", () => {
  const gentle = { game: "runner", mode: "gentle" };
  const faster = withValue(gentle, named("runner"), "baseSpeed", 320);
  assert.deepEqual(faster.tuning, { runner: { baseSpeed: 320 } });
  assert.deepEqual(withMatchingMode(faster, named("runner")), faster);
  assert.deepEqual(withValue(faster, named("runner"), "baseSpeed", 280).tuning, {});
});

Deno.test("each built-in tuning key has a title", () => {
  const untitled = builtIn.flatMap(({ tuning = {} }) => Object.entries(tuning))
    .filter(([, { title }]) => !title);
  assert.deepEqual(untitled, []);
});

Deno.test("a project's copy of a built-in mod comes with the project, and never by itself", () => {
  const part = manifest("terrain");
  const project = manifest("my-quest", { requires: [part], imports: [part.guest.file] });
  const lone = manifest("shield");
  const kept = [part, project, lone];
  const choosable = choosableGuests(kept, Object.keys(PLUGINS));
  assert.deepEqual(choosable, [project, lone]);

  const known = [...builtIn, project];
  const terrain = builtIn.find(({ name }) => name === "terrain");
  const usual = withMod(PLAIN, terrain, true, known, kept);
  assert.deepEqual(usual.guests, []);
  assert.deepEqual(withMod(usual, project, true, known, kept).guests, [part, project]);
});
