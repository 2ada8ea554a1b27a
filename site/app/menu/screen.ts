import type { Plugin } from "../../../core/plugin.ts";
import type { Arcade } from "../arcade.ts";
import type { Host } from "../gallery/host.ts";

/** What each of the menu's screens is given. */
export interface ScreenProps {
  readonly arcade: Arcade;
  /** Each plugin that this device knows, whether it is on or off. */
  readonly catalogue: readonly Plugin[];
  readonly host: Host;
  close(): void;
}

/** What to call a plugin, a preset, a skin or a tuning key: its title, or its name in plain words. */
export function titleOf({ name, title }: { name: string; title?: string }): string {
  const words = name.replace(/-|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return title ?? words.charAt(0).toUpperCase() + words.slice(1);
}
