/** For starved.test.ts: starts a run, says so, then plays one long tick and prints its faults. */
import { openSandbox } from "../../../site/cli/sandbox.ts";
import { guest, play } from "./harness.ts";

const thinker = guest("thinker", "update() { for (let i = 0; i < 3e6; i++); }");
const { run, faults } = await play(openSandbox(), [thinker], 0);
console.log("started");
run.step([]);
const { tick } = await run.summary();
console.log(JSON.stringify({ tick, faults }));
// The sandbox is left open, so that the process lives until the test ends it.
