/** The Play tab: the daily course, then each mix on this device, with Dino Quest first. */
import { t } from "../../../languages/mod.ts";
import { QUEST_ID, type SavedMix } from "../../state/mixes/mod.ts";
import type { App } from "../../state/mod.ts";
import { Button, Section } from "../../ui/mod.ts";
import { MixCard } from "./card.tsx";
import { DailyCard } from "./daily.tsx";

export function MixesTab({ app }: { app: App }) {
  function cardsOf(kind: SavedMix["kind"]) {
    const mixes = app.mixes.list().filter((saved) => saved.kind === kind)
      .toSorted((a, b) => Number(b.id === QUEST_ID) - Number(a.id === QUEST_ID));
    return mixes.length > 0 && (
      <div class="cards mix-cards">
        {mixes.map((saved) => <MixCard key={saved.id} app={app} saved={saved} />)}
      </div>
    );
  }
  const recent = cardsOf("recent");
  const records = (
    <Button
      kind="quiet"
      icon="trophy"
      onPress={() => app.open({ screen: "records" })}
    >
      {t("All records")}
    </Button>
  );
  return (
    <>
      <DailyCard app={app} />
      <Section icon="gamepad" title={t("Games")} action={records}>{cardsOf("plain")}</Section>
      <Section icon="heart" title={t("Your mixes")}>
        {cardsOf("own") || (
          <p class="help">{t("Open a game and switch on a mod. Your mix will be kept here.")}</p>
        )}
      </Section>
      {recent && <Section icon="link" title={t("Sent to you")}>{recent}</Section>}
    </>
  );
}
