import { titleOf } from "../../../components/mod.ts";
import { t } from "../../../languages/mod.ts";
import { type MixSetup, modeOf, rulesKey } from "../../../session/mod.ts";
import { QUEST_ID, type SavedMix } from "../../state/mixes/mod.ts";
import { type App, readResults } from "../../state/mod.ts";
import {
  CardTitle,
  describeMix,
  Icon,
  MixPicture,
  nameOfGame,
  nameOfMix,
  nameOfMode,
  useId,
  useSetup,
} from "../../ui/mod.ts";

export function MixCard({ app, saved }: { app: App; saved: SavedMix }) {
  const id = useId();
  const { setup, problem } = useSetup(app, saved);
  const { mode } = app.playing.value;
  const isOnStage = "saved" in mode && mode.saved.id === saved.id;
  const isFeatured = saved.id === QUEST_ID;
  const nameWhileLoading = isFeatured ? t("Dino Quest") : titleOf({ name: saved.mix.game });
  const name = setup ? nameOfMix(saved, setup) : saved.name ?? nameWhileLoading;
  const [best] = setup ? readResults(app.store, rulesKey(setup)) : [];
  return (
    <div class={isFeatured ? "card mix-card featured" : "card mix-card"}>
      {problem ? <span class="picture" /> : <MixPicture app={app} mix={saved.mix} />}
      {isOnStage && <span class="playing-mark">{t("Playing")}</span>}
      <CardTitle
        describedBy={id}
        isCurrent={isOnStage}
        onPress={() => app.open({ screen: "mix", id: saved.id })}
      >
        {name}
      </CardTitle>
      <span id={id} class="mix-card-facts">
        {isFeatured && setup && <span class="help">{describeMix(saved.mix, setup)}</span>}
        <small>{setup && subtitleOf(saved, setup)}</small>
        <span class={best ? "best-score" : "best-score help"}>
          <Icon name={problem ? "warning" : "trophy"} />
          {problem
            ? t("Cannot be played")
            : best
            ? t("Best {score}", { score: best.score })
            : t("No score yet")}
        </span>
      </span>
    </div>
  );
}

function subtitleOf({ kind, mix }: SavedMix, { game }: MixSetup): string {
  const mode = modeOf(mix, game);
  return [kind !== "plain" && nameOfGame(mix, game), mode && nameOfMode(game, mode)]
    .filter(Boolean).join(" · ");
}
