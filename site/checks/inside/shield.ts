/** Keeps the dino alive as a mod's shield would, which costs far less than the bot's search. */
import type { Run } from "../../../core/run.ts";

export const SHIELDED_GAME = "runner";
/** By name, so that checking another game does not load the runner. */
const DEADLY_EVENTS = ["Hit", "Fell"];
/** After the mods' handlers, and before the runner's own. */
const PRIORITY = -Number.MAX_VALUE;

export function shield(run: Run, untilTick: number): void {
  const owner = run.services.plugins.get(SHIELDED_GAME);
  if (!owner) return;
  function handle(event: unknown): void {
    if (run.tick <= untilTick && event instanceof Object) Object.assign(event, { cancelled: true });
  }
  for (const name of DEADLY_EVENTS) {
    run.services.events.on(name, { owner, hook: `on(${name})`, priority: PRIORITY, handle });
  }
}
