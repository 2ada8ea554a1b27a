import { translate } from "../languages/mod.ts";

/** What to call a plugin, a preset, a skin or a tuning key: its title, or its name in plain words. */
export function titleOf({ name, title }: { name: string; title?: string }): string {
  const words = name.replace(/-|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return translate(title ?? words.charAt(0).toUpperCase() + words.slice(1));
}
