/** Runs the checks in an instance of their own. */
import type { CheckReport } from "../checks.ts";
import type { SandboxSetup } from "../sandbox.ts";
import { guestError } from "./cast.ts";
import { Breached } from "./instance.ts";
import { openSession, type Supply } from "./session.ts";
import { CHECKED, read } from "./shapes.ts";

export async function checkInside(
  supply: Supply,
  chosen: SandboxSetup,
  signal?: AbortSignal,
): Promise<CheckReport> {
  const { instance, cast, setup } = await openSession(supply, chosen);
  try {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", instance.close);
    const { answers } = await instance.send([{ op: "check", setup }]);
    const report = read(CHECKED, JSON.parse(answers[0].json));
    if ("refusal" in report) throw new Error(report.refusal);
    const findings = report.findings.map((finding) => ({
      ...finding,
      message: finding.message.replace(/guest-\d+:\d+/g, cast.locate),
    }));
    return { ...report, findings };
  } catch (error) {
    throw error instanceof Breached ? guestError(cast.blame(error.breach)) : error;
  } finally {
    signal?.removeEventListener("abort", instance.close);
    instance.close();
  }
}
