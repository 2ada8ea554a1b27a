/**
 * The sandbox's worker, the same in a browser and on the command line. It takes one batch of calls
 * at a time, and gives one reply or one violation.
 * @module
 */
import type { Answer, Call, Report } from "../protocol.ts";
import { createTimeLimit, ENDLESS } from "./time-limit.ts";
import { bootInterpreter, type Interpreter } from "./interpreter.ts";

// QuickJS asks this for the time zone, as when it parses a date. A run must be the same in each.
Date.prototype.getTimezoneOffset = () => 0;

const report = (report: Report) => postMessage(report);
const timeLimit = createTimeLimit(report);
let interpreter: Interpreter;

addEventListener("message", async ({ data: calls }: MessageEvent<Call[]>) => {
  let [stepMs, drawMs] = [0, 0];
  const answers: Answer[] = [];
  try {
    for (const call of calls) {
      const startMs = performance.now();
      timeLimit.progress();
      if (call.op === "boot") {
        interpreter = await bootInterpreter(call.quickJs, call.runtime, timeLimit, report);
      } else answers.push(interpreter(call));
      if (call.op === "step") stepMs += performance.now() - startMs;
      if (call.op === "draw") drawMs += performance.now() - startMs;
      if (timeLimit.interrupted) timeLimit.stop(ENDLESS);
      if (timeLimit.stopped) return;
    }
  } catch (error) {
    if (error instanceof RangeError) return timeLimit.stop("It nests too deeply.", "", "depth");
    return timeLimit.stop(String(error));
  }
  report({ kind: "reply", reply: { answers, stepMs, drawMs, busiest: timeLimit.busiest() } });
});
