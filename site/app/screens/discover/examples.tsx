/** The built-in examples, for where there is no gallery. */
import { useEffect, useState } from "preact/hooks";
import type { Plugin } from "../../../../core/mod.ts";
import { EXAMPLES, loadPlugin } from "../../../../plugins/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { t, translate } from "../../../languages/mod.ts";
import { gameOf } from "../../../session/mod.ts";
import { type App, FRONT_MIX } from "../../state/mod.ts";
import { MixPicture, ModPicture, Section } from "../../ui/mod.ts";
import { ListingCard } from "./card.tsx";

export function Examples({ app }: { app: App }) {
  const [examples, setExamples] = useState<Plugin[]>([]);
  useEffect(() => void Promise.all(EXAMPLES.map(loadPlugin)).then(setExamples, app.report), []);
  return (
    <Section icon="star" title={t("Examples")}>
      <div class="cards listings">
        {examples.map((plugin) => (
          <ListingCard
            key={plugin.name}
            picture={plugin.field
              ? <MixPicture app={app} mix={{ game: plugin.name }} />
              : <ModPicture app={app} game={gameOf([plugin]) ?? FRONT_MIX.game} mod={plugin} />}
            title={titleOf(plugin)}
            description={translate(plugin.description ?? "")}
            onPress={() => app.open({ screen: "example", plugin })}
          />
        ))}
      </div>
    </Section>
  );
}
