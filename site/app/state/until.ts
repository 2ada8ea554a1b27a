import { effect } from "@preact/signals";

/** Resolves once a condition on some signals holds. */
export function until(condition: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (!condition()) return;
      this.dispose();
      resolve();
    });
  });
}
