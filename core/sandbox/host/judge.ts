/** Runs the judge in an instance of its own, a step at a time, until it rules or time is up. */
import type { Ruling } from "../ruling.ts";
import type { SandboxSetup } from "../sandbox.ts";
import { Breached } from "./instance.ts";
import { openSession, type Supply } from "./session.ts";
import { JUDGED, read } from "./shapes.ts";

export async function judgeInside(
  supply: Supply,
  chosen: SandboxSetup,
  ticks: number,
  signal: AbortSignal,
): Promise<Ruling> {
  const { instance, cast, setup } = await openSession(supply, chosen);
  let ruling: Ruling = { answer: "undecided", tick: 0 };
  signal.addEventListener("abort", instance.close);
  try {
    for (let done = false; !done && !signal.aborted;) {
      const { answers } = await instance.send([{ op: "judge", setup, ticks }]);
      ({ done, value: ruling } = read(JUDGED, JSON.parse(answers[0].json)));
    }
    const { fault } = ruling;
    return fault ? { ...ruling, fault: { ...fault, place: cast.locate(fault.place) } } : ruling;
  } catch (error) {
    if (signal.aborted) return ruling;
    if (!(error instanceof Breached)) throw error;
    return { ...ruling, line: undefined, fault: cast.blame(error.breach) };
  } finally {
    signal.removeEventListener("abort", instance.close);
    instance.close();
  }
}
