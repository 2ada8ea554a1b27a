/** Files from different senders must not clash, so one that nothing imports takes its plugin's name. */
import type { GuestPlugin } from "../../../../core/guest.ts";
export function forKeeping(guests: readonly GuestPlugin[]): GuestPlugin[] {
  const imported = new Set(guests.flatMap(({ imports }) => imports));
  return guests.map((plugin) => {
    if (imported.has(plugin.guest.file)) return plugin;
    return { ...plugin, guest: { ...plugin.guest, file: `${plugin.name}.ts` } };
  });
}
