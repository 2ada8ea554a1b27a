/** Runs the checks in an instance of their own, a stretch at a time, and keeps the time for them. */
import { describeFault } from "../../kernel/fault.ts";
import { CHECK_SECONDS, type CheckOptions, type CheckReport, type Finding } from "../check.ts";
import type { Duration } from "../protocol.ts";
import type { SandboxSetup } from "../sandbox.ts";
import { estimateCost, findSlowMs, FULL_SPEED_MS } from "./cost.ts";
import { guestError } from "./guests.ts";
import { ViolationError } from "./instance.ts";
import { loadInstance, type WorkerPool } from "./load.ts";
import { CHECK_BEGUN, CHECKED, read } from "./schemas.ts";

export async function checkInside(
  pool: WorkerPool,
  chosen: SandboxSetup,
  { seconds = CHECK_SECONDS, signal, onProgress, onCost, ...terms }: CheckOptions = {},
): Promise<CheckReport> {
  const { instance, loaded, setup } = await loadInstance(pool, chosen);
  const samples: Duration[] = [];
  const baseline: Duration[] = [];
  /** How many of the samples took turns with the baseline's. */
  let paired = 0;
  let isOpening = true;
  try {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", instance.close);
    const begun = await instance.send([{ op: "check", setup, terms }]);
    const refused = read(CHECK_BEGUN, JSON.parse(begun.answers[0].json));
    if (refused) throw new Error(refused.refusal);

    for (let timeUsed = 0;;) {
      const { answers: [{ json, took }], busiest } = await instance.send([
        { op: "continueCheck", timeUsed },
      ]);
      const answer = read(CHECKED, JSON.parse(json));
      if ("findings" in answer) {
        const findings = answer.findings.map(({ fault, message, ...finding }) => ({
          ...finding,
          message: fault
            ? describeFault(loaded.explain(fault))
            : message.replace(/guest-\d+:\d+/g, loaded.locate),
        }));
        const cost = estimateCost(paired ? samples.slice(0, paired) : samples, baseline);
        const colours = answer.colours?.map((it) => ({ ...it, place: loaded.locate(it.place) }));
        return { ...answer, findings, cost, colours };
      }
      const { stage, tick, timed } = answer;
      onProgress?.({ stage, tick });
      if (isOpening && stage !== "timing") onCost?.(estimateCost(samples, baseline));
      isOpening = stage === "timing";
      if (!took) continue;
      timeUsed += took.cpuMs / 1000 / seconds;
      if (timed === "without guests") {
        baseline.push(took);
        paired = samples.length;
      } else if (timed) {
        samples.push(took);
        const ms = findSlowMs(samples);
        if (ms === undefined) continue;
        const { name = "sandbox" } = loaded.manifests[busiest] ?? loaded.manifests.at(-1) ?? {};
        return { findings: [slowFinding(name, ms, tick)], ticks: tick, cost: { ms } };
      }
    }
  } catch (error) {
    throw error instanceof ViolationError ? guestError(loaded.blame(error.violation)) : error;
  } finally {
    signal?.removeEventListener("abort", instance.close);
    instance.close();
  }
}

function slowFinding(plugin: string, ms: number, tick: number): Finding {
  const message = `"${plugin}" is too slow: by tick ${tick}, a tick and its picture take about ` +
    `${Math.round(ms)} ms here, and full speed allows ${Math.round(FULL_SPEED_MS)}. ` +
    "Do less in each tick, or have fewer things at once.";
  return { kind: "slow", plugin, message };
}
