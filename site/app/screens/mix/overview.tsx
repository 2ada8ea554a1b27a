/** The top of a mix's screen: its picture, its mode, and what can be done with it. */
import { isGuest } from "../../../../core/guest.ts";
import { t, translate } from "../../../languages/mod.ts";
import {
  modeOf,
  payloadOfSetup,
  rulesKey,
  withMatchingMode,
  withMode,
} from "../../../session/mod.ts";
import { remixQuest } from "../../state/drafts/mod.ts";
import { QUEST_ID, type SavedMix } from "../../state/mixes/mod.ts";
import { type App, readResults } from "../../state/mod.ts";
import {
  Button,
  Choice,
  describeMix,
  Icon,
  MixPicture,
  nameOfMix,
  nameOfMode,
} from "../../ui/mod.ts";
import { CHANGE_NOTICE, type PartProps } from "./editor.ts";
import { askForName } from "./rename.tsx";
import { Saves } from "./saves.tsx";

export function Overview(props: PartProps) {
  const { app, editor, saved, setup } = props;
  const [best] = readResults(app.store, rulesKey(setup));
  const description = describeMix(saved.mix, setup);

  function keep(): void {
    app.mixes.keep(saved.mix, { name: saved.name, origin: saved.origin });
    app.notices.show({ kind: "news", text: t("Saved in Your mixes.") });
  }

  return (
    <div class="mix-overview">
      <div class="card">
        <MixPicture app={app} mix={saved.mix} />
        {best && (
          <span class="playing-mark best-score">
            <Icon name="trophy" />
            {t("Best {score}", { score: best.score })}
          </span>
        )}
      </div>
      <div class="section">
        {description && <p>{description}</p>}
        <Actions {...props} />
        {saved.kind === "recent" && (
          <div class="row mix-note">
            <p>{t("This was sent to you. Keep it, or newer ones will take its place.")}</p>
            <Button icon="heart" onPress={keep}>{t("Keep")}</Button>
          </div>
        )}
        {saved.mix.seed !== undefined && (
          <div class="row mix-note">
            <p>{t("Each run is on the same course.")}</p>
            <Button
              icon="restart"
              onPress={() => editor.change((mix) => ({ ...mix, seed: undefined }))}
            >
              {t("Vary it")}
            </Button>
          </div>
        )}
        <Saves {...props} />
        <Modes {...props} />
      </div>
    </div>
  );
}

function Actions({ app, saved, setup }: PartProps) {
  const { game } = setup;
  const name = nameOfMix(saved, setup);
  const share = () => app.open({ screen: "share", payload: payloadOfSetup(setup), title: name });
  return (
    <div class="buttons">
      <Button icon="share" onPress={share}>{t("Share")}</Button>
      {saved.id === QUEST_ID && (
        <Button
          icon="pencil"
          onPress={() => remixQuest(app).catch(app.report)}
        >
          {t("Remix")}
        </Button>
      )}
      {isGuest(game) && (
        <Button
          icon="code"
          label={t("About {name}", { name: game.title ?? name })}
          onPress={() => app.open({ screen: "plugin", plugin: game })}
        />
      )}
      {saved.kind === "own" && (
        <Button
          icon="pencil"
          label={t("Rename")}
          onPress={() => askForName(name, (next) => app.mixes.rename(saved.id, next))}
        />
      )}
      {saved.kind !== "plain" && (
        <Button
          kind="danger"
          icon="trash"
          label={t("Delete")}
          onPress={() => removeMix(app, saved, name)}
        />
      )}
    </div>
  );
}

function Modes({ app, editor, saved, setup: { game } }: PartProps) {
  const { presets = {} } = game;
  const chosen = modeOf(withMatchingMode(saved.mix, game), game);
  if (chosen === undefined) return null;

  async function pick(mode: string): Promise<void> {
    const count = ({ tuning }: SavedMix["mix"]) => Object.keys(tuning?.[game.name] ?? {}).length;
    const dropsValues = count(withMode(saved.mix, game, mode)) < count(saved.mix);
    if (!await editor.change((mix) => withMode(mix, game, mode)) || !dropsValues) return;
    app.notices.show({
      kind: "news",
      cause: CHANGE_NOTICE,
      text: t("This mode replaced some of your tuning."),
      actions: [{ label: t("Undo"), run: editor.undo }],
    });
  }

  const { help } = presets[chosen];
  return (
    <Choice
      legend={t("Mode")}
      options={Object.keys(presets).map((value) => ({ value, label: nameOfMode(game, value) }))}
      value={chosen}
      help={help && translate(help)}
      onChange={pick}
    />
  );
}

/** Closes the screen, and offers to undo. */
export function removeMix(app: App, { id }: SavedMix, name: string): void {
  app.navigation.close("mix");
  const run = app.mixes.remove(id);
  const text = t("Deleted {name}.", { name });
  app.notices.show({ kind: "news", text, actions: [{ label: t("Undo"), run }] });
}
