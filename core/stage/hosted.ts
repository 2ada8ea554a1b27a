/** The one interface between a run and its host: inputs go in, and frames come out. */
import type { Frame, View } from "../frame/frame.ts";
import type { Input } from "../kernel/input.ts";
import type { Run, Summary } from "../run.ts";
import type { Plan } from "../setup.ts";

/**
 * A run, as a stage sees it. Only plain data crosses, calls take effect in order, and answers may
 * come later. So the run can as well be in a worker as in this thread.
 */
export interface HostedRun {
  readonly plan: Plan;
  /** The run itself, when it is in this thread. */
  readonly local?: Run;
  step(input: Input): void;
  /** Asks for a picture of the last tick. `spare` is a frame that the host has finished with. */
  draw(view: View, spare: Frame, deliver: (frame: Frame) => void): void;
  /** What a tick has lately cost, if the run is in another thread. */
  tickMs?(): number;
  summary(): Promise<Summary>;
  close(): void;
}

/** Hosts a run in this thread, where frames arrive at once. */
export function hostLocally(run: Run): HostedRun {
  return {
    plan: run.plan,
    local: run,
    step: run.step,
    close: run.close,
    draw(view, spare, deliver) {
      run.draw(view, spare);
      deliver(spare);
    },
    summary: () => Promise.resolve(run.summary()),
  };
}
