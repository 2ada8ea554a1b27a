import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../languages/mod.ts";
import type { MixSetup } from "../../session/mod.ts";
import type { SavedMix } from "../state/mixes/mod.ts";
import { type App, messageOf } from "../state/mod.ts";

/** A mix's setup, or why it has none. It has neither at first, and keeps the last while it loads. */
export function useSetup(app: App, saved: SavedMix): { setup?: MixSetup; problem?: string } {
  const [resolved, setResolved] = useState<{ setup?: MixSetup; problem?: string }>({});
  useLayoutEffect(() => {
    let isCurrent = true;
    app.resolve(saved.mix)
      .then((setup) => ({ setup }), (error) => ({ problem: messageOf(error) }))
      .then((result) => isCurrent && setResolved(result));
    return () => void (isCurrent = false);
  }, [saved.mix]);
  const [name] = saved.missing ?? [];
  return name
    ? { problem: t("This mix needs {name}, which is not on this device.", { name }) }
    : resolved;
}
