/** Asks a setup's plugins what a player should be told before it is played. */
import type { StartRun } from "./run.ts";
import type { Setup } from "./setup.ts";

/**
 * Starts a throwaway run, and gives what each plugin's `warning` says after `init`. A warning never
 * stops a run. Like `startRun`, this throws if the setup is refused.
 */
export function tuningWarnings(startRun: StartRun, setup: Setup): string[] {
  const warnings: string[] = [];
  const run = startRun(setup, {
    // The real run meets any other fault again, and reports it.
    onFault({ plugin, hook, message }) {
      if (hook === "warning") warnings.push(`"${plugin}" could not check its tuning: ${message}`);
    },
  });
  const { plugins, schedule } = run.services;
  for (const member of plugins.values()) {
    schedule.call(member, "warning", ({ subsystem, game, state }) => {
      const warning = subsystem.warning?.(game, state);
      if (warning) warnings.push(warning);
    });
  }
  run.close();
  return warnings;
}
