/** What someone has sent, as something to play or to keep. */
import type { SharePayload } from "../../formats/mod.ts";
import {
  createCatalogue,
  describeGuests,
  dropUnfitTuning,
  type Mix,
  mixOfPayload,
  resolveMix,
} from "../../session/mod.ts";
import type { App } from "./app.ts";

/** Its guests may import the kept ones. It rejects unless the mix can be played. */
export async function receiveMix(app: App, payload: SharePayload): Promise<Mix> {
  const kept = app.library.list().map(({ guest }) => guest);
  const guests = await describeGuests(payload.guests, kept, app.sandbox);
  const { game } = app.playing.value.mode.mix;
  const usualGame = Object.hasOwn(createCatalogue().games, game) ? game : undefined;
  const mix = await dropUnfitTuning(await mixOfPayload(payload, guests, usualGame));
  await resolveMix(mix);
  return mix;
}
