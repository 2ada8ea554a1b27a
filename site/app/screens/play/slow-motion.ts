/** Loaded once the controls work, since it has nothing to say in a run's first seconds. */
import type { Booted } from "../../boot/mod.ts";
import { createSlowMotionNotice } from "../../ui/mod.ts";

export function watchSlowMotion({ page, host }: Booted): void {
  const notice = createSlowMotionNotice(page.canvas);
  const { onPhase } = host;
  host.onTicks = notice.count;
  host.onPhase = (phase) => {
    notice.reset();
    onPhase?.(phase);
  };
}
