/** A run that is chosen by flags, as something to send. */

import type { SharePayload } from "../../formats/mod.ts";
import { type MixSetup, payloadOfSetup } from "../../session/mod.ts";
import { chooseRun } from "./flags.ts";

/** The run that `dino sim` would play with these flags. */
export async function chooseSharedRun(
  game: string | undefined,
  plugin: string[],
  config: string | undefined,
): Promise<MixSetup> {
  const flags = { game, plugin, config, without: [], sandbox: false, "no-sandbox": false };
  return (await chooseRun(flags)).setup;
}

/** Default values are left out, for length. */
export function payloadOfRun(setup: MixSetup): SharePayload {
  const changed = setup.plugins.map(({ name, tuning: knobs = {} }) => {
    const values = Object.entries(setup.tuning[name]);
    return [
      name,
      Object.fromEntries(values.filter(([key, value]) => value !== knobs[key].default)),
    ];
  });
  return payloadOfSetup({ ...setup, tuning: Object.fromEntries(changed) });
}
