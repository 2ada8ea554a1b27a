import type { Plugin } from "../../../../core/mod.ts";
import type { App } from "../../state/mod.ts";

/** What each of the menu's screens is given. */
export interface ScreenProps {
  readonly app: App;
  /** Each plugin that this device knows, whether it is on or off. */
  readonly catalogue: readonly Plugin[];
  close(): void;
}
