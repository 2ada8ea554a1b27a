/** Processor time, which unlike the clock does not pass while a busy machine runs something else. */

interface Usage {
  /** In microseconds, as is `system`. */
  readonly user: number;
  readonly system: number;
}

declare const process: { cpuUsage(): Usage; threadCpuUsage?(): Usage };

/** Browsers have none. This does not touch `process`, which takes a new worker 60 ms to load. */
export const HAS_CPU_TIME = "Deno" in globalThis;

const toMs = ({ user, system }: Usage) => (user + system) / 1000;

/** Of all threads together, since one thread cannot ask about another. */
export const processCpuMs = (): number => toMs(process.cpuUsage());

export const threadCpuMs = (): number => toMs(process.threadCpuUsage?.() ?? process.cpuUsage());
