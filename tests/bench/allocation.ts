import { type Measurement, sideBySide } from "./measurement.ts";
import { type Meter, perFrame } from "./playing.ts";

const BYTES_A_SAMPLE = 256;

export const allocation: Measurement = async (subjects) => [{
  what: "Allocation a frame, bytes",
  ...await sideBySide(subjects, 1, (subject) => perFrame(subject, allocatedBytes)),
  budget: { atMost: 600 },
}];

interface Allocator {
  selfSize: number;
  children: Allocator[];
}

const total = ({ selfSize, children }: Allocator): number =>
  children.reduce((sum, child) => sum + total(child), selfSize);

const allocatedBytes: Meter = async (devtools) => {
  await devtools.send("HeapProfiler.startSampling", {
    samplingInterval: BYTES_A_SAMPLE,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  return async () => total((await devtools.send("HeapProfiler.stopSampling")).profile.head);
};
