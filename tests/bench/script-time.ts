import { type Measurement, sideBySide } from "./measurement.ts";
import { type Meter, perFrame } from "./playing.ts";

/** Ours is the whole game, which draws more than the bare canvas's 22 sprites. */
export const scriptTime: Measurement = async (subjects) => [{
  what: "Script a frame (whole game : 22 sprites), ms",
  ...await sideBySide(subjects, 1, (subject) => perFrame(subject, scriptMs)),
  budget: { timesBare: 1.5 },
}];

const scriptMs: Meter = async (devtools) => {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function read() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration")!.value * 1000;
  }
  const before = await read();
  return async () => await read() - before;
};
