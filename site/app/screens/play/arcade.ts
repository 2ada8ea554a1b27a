/** What the whole app adds to the play screen: its menus, its debug tools, and other mixes to play. */
import type { Booted } from "../../boot/mod.ts";
import type { App } from "../../state/mod.ts";
import { showButtons } from "./buttons.tsx";
import { watchDebugKeys } from "./debug-keys.ts";
import { clearOldFaults, recover, reportFault } from "./recovery.ts";
import type { PlayHost } from "./status.ts";

export function arcadeHost(app: App, booted: Booted): PlayHost {
  clearOldFaults(app);
  return {
    showButtons: (screen) => showButtons(app, booted.page, screen),
    watchKeys: (skinCache) => watchDebugKeys(app, booted, skinCache),
    reportFault: (playing, fault, replay) => reportFault(app, playing, fault, replay),
    recover: (playing, error) => recover(app, playing, error),
  };
}
