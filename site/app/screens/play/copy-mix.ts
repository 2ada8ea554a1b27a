/** A mix whose rules are fixed can be changed only as a copy. */
import { t } from "../../../languages/mod.ts";
import type { App, Playing } from "../../state/mod.ts";
import { ask } from "../../ui/mod.ts";
import { nameOfPlaying } from "./cards.ts";

export async function offerCopy(app: App, playing: Playing, seed?: number): Promise<void> {
  const { mode } = playing;
  const agreed = await ask({
    title: t("These rules are fixed"),
    text: t("Everyone plays this one the same way. You can change a copy, on the same course."),
    yes: t("Make a copy"),
  });
  if (!agreed) return;
  const original = mode.kind === "daily" ? t("Daily course") : nameOfPlaying(playing);
  const name = t("{name} (copy)", { name: original });
  const copy = app.mixes.keep({ ...mode.mix, seed }, { name });
  await app.playMix(copy);
  await app.open({ screen: "mix", id: copy.id });
}
