/** How fast a replay is verified, from the start of its run to the answer. */

import type { Guest } from "../../core/sandbox/mod.ts";
import { openSandbox } from "../../site/cli/sandbox.ts";
import { verifyReplay } from "../../site/session/mod.ts";
import { frozen } from "../core/replay/replays.ts";
import { type Figure, median } from "./measurement.ts";

/** A replay that carries any guest is verified in the sandbox. */
const UNUSED_GUEST = { file: "unused.ts", source: "" };
const SAMPLES = { local: 41, sandboxed: 7 };

export async function verification(): Promise<Figure[]> {
  const replay = frozen("runner-1.json");
  const box = openSandbox();

  async function ticksASecond(count: number, guests: Guest[]) {
    const samples = [];
    while (samples.length < count) {
      const startMs = performance.now();
      const { earned, reason } = await verifyReplay({ ...replay, guests }, () => box);
      if (!earned) throw new Error(reason);
      samples.push(replay.ticks * 1000 / (performance.now() - startMs));
    }
    return median(samples);
  }

  const local = await ticksASecond(SAMPLES.local, []);
  const sandboxed = await ticksASecond(SAMPLES.sandboxed, [UNUSED_GUEST]);
  box.close();
  return [
    { what: "Verifying a replay, ticks a second", ours: local, budget: { atLeast: 300_000 } },
    {
      what: "Verifying in the sandbox, ticks a second",
      ours: sandboxed,
      budget: { atLeast: 15_000 },
    },
  ];
}
