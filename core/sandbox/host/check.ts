/** Runs the checks in an instance of their own. */
import type { CheckReport } from "../check.ts";
import type { SandboxSetup } from "../sandbox.ts";
import { guestError } from "./guests.ts";
import { ViolationError } from "./instance.ts";
import { loadInstance, type WorkerPool } from "./load.ts";
import { CHECKED, read } from "./schemas.ts";

export async function checkInside(
  pool: WorkerPool,
  chosen: SandboxSetup,
  signal?: AbortSignal,
): Promise<CheckReport> {
  const { instance, loaded, setup } = await loadInstance(pool, chosen);
  try {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", instance.close);
    const { answers } = await instance.send([{ op: "check", setup }]);
    const report = read(CHECKED, JSON.parse(answers[0].json));
    if ("refusal" in report) throw new Error(report.refusal);
    const findings = report.findings.map((finding) => ({
      ...finding,
      message: finding.message.replace(/guest-\d+:\d+/g, loaded.locate),
    }));
    return { ...report, findings };
  } catch (error) {
    throw error instanceof ViolationError ? guestError(loaded.blame(error.violation)) : error;
  } finally {
    signal?.removeEventListener("abort", instance.close);
    instance.close();
  }
}
