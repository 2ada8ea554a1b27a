/** The three ways to begin: the tutorial, changing the runner, and making a game. */
import type { ComponentChildren } from "preact";
import { t } from "../../../languages/mod.ts";
import { TUTORIAL } from "../../state/drafts/mod.ts";
import { messageOf } from "../../state/mod.ts";
import { Frame, Icon, type IconName, MixPicture, Section, showDialog } from "../../ui/mod.ts";
import { type DraftActions, startDraft } from "./actions.ts";
import {
  type GameSources,
  gameTemplates,
  loadGameSources,
  templates,
  TUTORIAL_GAME,
} from "./templates.ts";

export function StartOptions(actions: DraftActions) {
  const { app, drafts, open } = actions;
  const [runnerMod] = templates();
  const progress = app.store.read(TUTORIAL);
  const unfinished = progress?.status !== "finished" &&
    drafts.list().find(({ id }) => id === progress?.draft);

  const withSources = (use: (sources: GameSources) => void) => () =>
    loadGameSources().then(
      use,
      (error) => app.notices.show({ kind: "problem", text: messageOf(error) }),
    );

  function startTutorial(sources: GameSources): void {
    startDraft({
      ...actions,
      open(draft) {
        const begun = { draft: draft.id, start: draft.source, step: 0, hasShared: false };
        app.store.write(TUTORIAL, { ...begun, status: "open" });
        open(draft);
      },
    }, sources[TUTORIAL_GAME]);
  }

  function resumeTutorial(): void {
    if (!progress || !unfinished) return;
    app.store.write(TUTORIAL, { ...progress, status: "open" });
    open(unfinished);
  }

  return (
    <Section icon="plus" title={t("Start something new")}>
      <div class="cards start-options">
        <StartOption
          icon="flag"
          title={unfinished ? t("Go on with the tutorial") : t("Take the tutorial")}
          help={t("Make a game your own, one small step at a time.")}
          onPress={unfinished ? resumeTutorial : withSources(startTutorial)}
        >
          <MixPicture app={app} mix={{ game: TUTORIAL_GAME, skin: "" }} />
        </StartOption>
        <StartOption
          icon="puzzle"
          title={t("Change the runner")}
          help={t("Give the dino a new look or a new rule.")}
          onPress={() => startDraft(actions, runnerMod.source)}
        >
          <MixPicture app={app} mix={{ game: "runner" }} />
        </StartOption>
        <StartOption
          icon="gamepad"
          title={t("Make a game")}
          help={t("Start from a small game that works.")}
          onPress={withSources((sources) => showTemplates(actions, sources))}
        >
          <MixPicture app={app} mix={{ game: "gem-cave", skin: "" }} />
        </StartOption>
      </div>
    </Section>
  );
}

interface StartOptionProps {
  icon?: IconName;
  title: string;
  help: string;
  onPress(): void;
  /** Its picture. */
  children: ComponentChildren;
}

function StartOption({ icon, title, help, onPress, children }: StartOptionProps) {
  return (
    <button type="button" class="card start-option" onClick={onPress}>
      {children}
      <span>
        <b>{icon && <Icon name={icon} />}{title}</b> <small>{help}</small>
      </span>
    </button>
  );
}

function showTemplates(actions: DraftActions, sources: GameSources): void {
  const { app } = actions;
  showDialog({ key: "templates", kind: "sheet", label: t("Make a game") }, (close) => {
    const start = (source: string) => () => {
      close();
      startDraft(actions, source);
    };
    return (
      <Frame title={t("Make a game")} onClose={close}>
        <div class="cards start-options">
          {gameTemplates().map(({ name, title, help }) => (
            <StartOption key={name} {...{ title, help }} onPress={start(sources[name])}>
              <MixPicture app={app} mix={{ game: name, skin: "" }} />
            </StartOption>
          ))}
        </div>
        <Section icon="code" title={t("Or start from a few lines")}>
          <div class="cards templates">
            {templates().map(({ title, game, source }) => (
              <button key={title} type="button" class="card starter" onClick={start(source)}>
                {game ? <MixPicture app={app} mix={{ game }} /> : (
                  <span class="picture">
                    <Icon name="gamepad" />
                  </span>
                )}
                <b>{title}</b>
              </button>
            ))}
          </div>
        </Section>
      </Frame>
    );
  });
}
