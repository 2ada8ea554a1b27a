/** The setup of a replay as this player would see it: its own rules, in their skin. */
import type { Replay } from "../../../../core/replay/mod.ts";
import { mixOfReplay, type MixSetup, resolveMix, type RunSetup } from "../../../session/mod.ts";
import type { App } from "../../state/mod.ts";

export async function setupToWatch(app: App, replay: Replay): Promise<MixSetup & RunSetup> {
  const mix = await mixOfReplay(replay, app.sandbox);
  return { ...await resolveMix({ ...mix, skin: app.settings.get("skin") }), seed: mix.seed };
}
