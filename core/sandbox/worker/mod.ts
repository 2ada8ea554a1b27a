/**
 * The sandbox's worker, the same in a browser and on the command line. It takes one batch of calls
 * at a time, and gives one reply or one breach.
 * @module
 */
import type { Answer, Call, Report } from "../protocol.ts";
import { createFuse, ENDLESS } from "./fuse.ts";
import { bootMachine, type Machine } from "./machine.ts";

const report = (report: Report) => postMessage(report);
const fuse = createFuse(report);
let machine: Machine;

addEventListener("message", async ({ data: calls }: MessageEvent<Call[]>) => {
  let stepMs = 0;
  const answers: Answer[] = [];
  try {
    for (const call of calls) {
      const startMs = performance.now();
      fuse.progress();
      if (call.op === "boot") {
        machine = await bootMachine(call.quickJs, call.firmware, fuse, report);
      } else answers.push(machine(call));
      if (call.op === "step") stepMs += performance.now() - startMs;
      if (fuse.tripped) fuse.blow(ENDLESS);
      if (fuse.blown) return;
    }
  } catch (error) {
    if (error instanceof RangeError) return fuse.blow("It nests too deeply.", "", "depth");
    return fuse.blow(String(error));
  }
  report({ kind: "reply", reply: { answers, stepMs, busiest: fuse.busiest() } });
});
