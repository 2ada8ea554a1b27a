import { findScript, inputsOf, playHeadless } from "../browser/scripted-run.ts";
import { type Measurement, median } from "./measurement.ts";

const RUN_TICKS = 1200;
const SAMPLES = 7;
const SAMPLE_MS = 300;

/** Recorded inputs through the runner. Starting and closing each 20 s run is counted too. */
export const headless: Measurement = () => {
  const script = findScript(RUN_TICKS);
  const inputs = inputsOf(script);

  function ticksASecond() {
    const start = performance.now();
    let ticks = 0;
    while (performance.now() - start < SAMPLE_MS) ticks += playHeadless(script.seed, inputs);
    return ticks * 1000 / (performance.now() - start);
  }

  const ours = median(Array.from({ length: SAMPLES }, ticksASecond));
  return [{ what: "Headless runner, ticks a second", ours, budget: { atLeast: 300_000 } }];
};
