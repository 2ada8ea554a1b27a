/** What a new draft can start from, as cards with pictures. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { codeOf, type Guest } from "../../../../core/guest.ts";
import type { Plugin } from "../../../../core/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { t, translate } from "../../../languages/mod.ts";
import { createCatalogue, gameOf, QUEST_MIX } from "../../../session/mod.ts";
import { loadExamples, remixQuest } from "../../state/drafts/mod.ts";
import { FRONT_MIX, messageOf, originOf } from "../../state/mod.ts";
import { MixPicture, ModPicture, Section } from "../../ui/mod.ts";
import { type DraftActions, startDraft } from "./actions.ts";
import { StartOptions } from "./start-options.tsx";

interface Original {
  readonly plugin: Plugin;
  readonly guest: Guest;
}

/** Any children go between the templates and the long list of what can be remixed. */
export function Starters(
  { children, ...actions }: DraftActions & { children?: ComponentChildren },
) {
  const { app } = actions;
  const [examples, setExamples] = useState<Original[]>([]);
  const [problem, setProblem] = useState("");
  useEffect(
    () => void loadOriginals().then(setExamples, (error) => setProblem(messageOf(error))),
    [],
  );
  const kept = app.catalogue.value.guests.map((plugin) => ({
    plugin,
    guest: plugin.guest,
  }));

  return (
    <>
      <StartOptions {...actions} />
      {children}
      {kept.length > 0 && (
        <Section icon="heart" title={t("Remix a plugin you have")}>
          <Remixes actions={actions} originals={kept} />
        </Section>
      )}
      <Section icon="puzzle" title={t("Remix an example")}>
        {problem && <p class="status problem">{problem}</p>}
        <Remixes actions={actions} originals={examples}>
          <button
            type="button"
            class="card starter"
            onClick={() => remixQuest(app).catch(app.report)}
          >
            <MixPicture app={app} mix={QUEST_MIX} />
            <b>{t("Dino Quest")}</b> <small>{t("All four of its mods, in one project.")}</small>
          </button>
        </Remixes>
      </Section>
    </>
  );
}

interface RemixesProps {
  actions: DraftActions;
  originals: Original[];
  /** More cards, after those of the originals. */
  children?: ComponentChildren;
}

function Remixes({ actions, originals, children }: RemixesProps) {
  const { app } = actions;
  function remix({ plugin, guest }: Original): void {
    const origin = originOf(app.store, codeOf(guest));
    startDraft(actions, guest.source, { remixOf: plugin, files: guest.files, origin });
  }
  return (
    <div class="cards">
      {originals.map((original) => {
        const { plugin } = original;
        return (
          <button
            key={plugin.name}
            type="button"
            class="card starter"
            onClick={() => remix(original)}
          >
            <ModPicture app={app} game={gameOf([plugin]) ?? FRONT_MIX.game} mod={plugin} />
            <b>{titleOf(plugin)}</b> <small>{translate(plugin.description ?? "")}</small>
          </button>
        );
      })}
      {originals.length > 0 && children}
    </div>
  );
}

async function loadOriginals(): Promise<Original[]> {
  const { load } = createCatalogue();
  const examples = await loadExamples();
  return Promise.all(
    examples.map(async (guest) => ({ plugin: await load(guest.name), guest })),
  );
}
