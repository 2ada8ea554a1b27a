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

export function WaysIn(actions: DraftActions) {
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
      <div class="cards ways-in">
        <WayIn
          icon="flag"
          title={unfinished ? t("Go on with the tutorial") : t("Take the tutorial")}
          help={t("Make a game your own, one small step at a time.")}
          onPress={unfinished ? resumeTutorial : withSources(startTutorial)}
        >
          <MixPicture app={app} mix={{ game: TUTORIAL_GAME, skin: "" }} />
        </WayIn>
        <WayIn
          icon="puzzle"
          title={t("Change the runner")}
          help={t("Give the dino a new look or a new rule.")}
          onPress={() => startDraft(actions, runnerMod.source)}
        >
          <MixPicture app={app} mix={{ game: "runner" }} />
        </WayIn>
        <WayIn
          icon="gamepad"
          title={t("Make a game")}
          help={t("Start from a small game that works.")}
          onPress={withSources((sources) => showTemplates(actions, sources))}
        >
          <MixPicture app={app} mix={{ game: "gem-cave", skin: "" }} />
        </WayIn>
      </div>
    </Section>
  );
}

interface WayInProps {
  icon?: IconName;
  title: string;
  help: string;
  onPress(): void;
  /** Its picture. */
  children: ComponentChildren;
}

function WayIn({ icon, title, help, onPress, children }: WayInProps) {
  return (
    <button type="button" class="card way-in" onClick={onPress}>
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
        <div class="cards ways-in">
          {gameTemplates().map(({ name, title, help }) => (
            <WayIn key={name} {...{ title, help }} onPress={start(sources[name])}>
              <MixPicture app={app} mix={{ game: name, skin: "" }} />
            </WayIn>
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
