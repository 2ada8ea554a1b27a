/** The daily course and a ghost race cannot be changed, so while one is on the stage a copy is offered. */
import { t } from "../../../languages/mod.ts";
import { type App, dayAt, seedOf } from "../../state/mod.ts";
import { Button } from "../../ui/mod.ts";

export function FixedRules({ app }: { app: App }) {
  const { mode } = app.playing.value;
  if ("saved" in mode) return null;
  const isDaily = mode.kind === "daily";
  const seed = isDaily ? seedOf(mode.day ?? dayAt(Date.now())) : mode.mix.seed;

  function copy(): Promise<void> {
    const name = isDaily ? t("Daily course remix") : undefined;
    const { id } = app.mixes.keep({ ...mode.mix, seed }, { name });
    return app.open({ screen: "mix", id });
  }

  return (
    <div class="row mix-note">
      <p>
        {isDaily
          ? t("You are on a daily course, whose rules are fixed.")
          : t("You are in a ghost race, whose rules are fixed.")}
      </p>
      <Button icon="pencil" onPress={copy}>{t("Change a copy")}</Button>
    </div>
  );
}
