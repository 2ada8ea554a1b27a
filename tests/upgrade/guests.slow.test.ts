/** Guests that lean on what the release let them do. Its command line recorded each replay. */

import assert from "node:assert/strict";
import { join } from "node:path";
import results from "../fixtures/guests/results.json" with { type: "json" };
import { ROOT, scratch } from "../scratch.ts";
import { dino } from "./command-line.ts";

const FOLDER = join(ROOT, "tests/fixtures/guests");

/** What each guest does, and an edit after which it plays as if the engine no longer let it. */
const GUESTS = {
  "high-ground": ["writes groundY", ".groundY = 200", ".groundY += 0"],
  "skydiver": ["reads player.dy", "run.player.dy", "0"],
  "early-bird": ["reads course.untilNext", "run.course.untilNext", "0"],
  "tripwire": ["emits Hit", "game.emit(Hit, { obstacle, cancelled: false })", "void 0"],
  "goalkeeper": ["has a save field in its state", "state.save--;", ""],
};

/** Without the hash, which changes whenever the state gains a field. */
function resultOf(stdout: string) {
  const { tick, phase, score } = JSON.parse(stdout);
  return { tick, phase, score };
}

for (const [name, [habit, text, edited]] of Object.entries(GUESTS)) {
  Deno.test(`a released guest that ${habit} earns the same score in the same ticks`, async () => {
    const path = join(FOLDER, `${name}.replay.txt`);
    const { code, stdout, stderr } = await dino(ROOT, "verify", path);
    assert.equal(code, 0, stderr);
    assert.deepEqual(resultOf(stdout), results[name]);

    const replay = JSON.parse(Deno.readTextFileSync(path));
    const [guest] = replay.guests;
    assert.equal(guest.source, Deno.readTextFileSync(join(FOLDER, guest.file)));
    guest.source = guest.source.replace(text, edited);
    using folder = scratch();
    folder.write("edited.json", JSON.stringify(replay));
    const without = await dino(ROOT, "verify", join(folder.path, "edited.json"));
    assert.notDeepEqual(resultOf(without.stdout), results[name], "the result depends on it");
  });
}
