/** How fast a replay is verified, from the start of its run to the answer. */

import { setupOf, startReplay, verifyReplay } from "../../core/replay/mod.ts";
import * as catalogue from "../../plugins/mod.ts";
import { openSandbox } from "../../site/cli/sandbox.ts";
import { frozen } from "../core/replay/replays.ts";
import { type Figure, median } from "./measurement.ts";

const SAMPLES = { local: 41, sandboxed: 7 };

export async function verification(): Promise<Figure[]> {
  const replay = frozen("runner-1.json");
  const box = openSandbox();

  async function ticksASecond(count: number, start: Parameters<typeof verifyReplay>[1]) {
    const samples = [];
    while (samples.length < count) {
      const startMs = performance.now();
      const { earned, reason } = await verifyReplay(replay, start);
      if (!earned) throw new Error(reason);
      samples.push(replay.ticks * 1000 / (performance.now() - startMs));
    }
    return median(samples);
  }

  const host = { ...catalogue, sandbox: () => box };
  const local = await ticksASecond(SAMPLES.local, (to) => startReplay(replay, host, to));
  const sandboxed = await ticksASecond(SAMPLES.sandboxed, (to) => box.start(setupOf(replay), to));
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
