/**
 * The tutorial: a card with one step at a time, beside the project that it edits. It has a row of
 * the Workshop to itself, so it covers neither the code nor the preview.
 * @module
 */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../languages/mod.ts";
import { type Draft, TUTORIAL, type TutorialProgress } from "../../../state/drafts/mod.ts";
import type { App } from "../../../state/mod.ts";
import { Button, Icon } from "../../../ui/mod.ts";
import { openModule } from "../assets/mod.ts";
import { steps } from "./steps.ts";

interface TutorialProps {
  app: App;
  draft: Draft;
  /** Whether the present text runs. Undefined until the preview has tried it. */
  runs: boolean | undefined;
  /** Puts the caret on a line of the main file. */
  showLine(line: number): void;
}

/** Nothing, unless this is the tutorial's project. */
export function Tutorial(props: TutorialProps) {
  const progress = props.app.store.read(TUTORIAL);
  const isOpen = progress?.status === "open" && progress.draft === props.draft.id;
  return isOpen ? <Card {...props} progress={progress} /> : null;
}

function Card(
  { app, draft, runs, showLine, progress }: TutorialProps & { progress: TutorialProgress },
) {
  const all = steps();
  const index = Math.min(progress.step, all.length - 1);
  const { icon, title, task, code, praise, isDone, place } = all[index];
  const update = (changes: Partial<TutorialProgress>) =>
    app.store.write(TUTORIAL, { ...progress, ...changes });

  const isSharing = app.navigation.layers.value.some(({ key }) => key === "share");
  useEffect(() => void (isSharing && update({ hasShared: true })), [isSharing]);

  const now = openModule({ file: "tutorial now", source: draft.source }, []);
  const verdict = isDone({
    start: openModule({ file: "tutorial start", source: progress.start }, []),
    now,
    runs: runs === true,
    hasPlayed: app.library.list().some(({ name }) => name === draft.name),
    hasShared: progress.hasShared,
  });
  // While the preview tries an edit, the last answer stands, so that the card does not flicker.
  const [doneStep, setDoneStep] = useState<number>();
  const done = verdict || (runs === undefined && doneStep === index);
  useEffect(() => setDoneStep(done ? index : undefined), [done, index]);

  const line = typeof place === "function" ? place(now) : undefined;
  const isLast = index === all.length - 1;
  const next = () => update(isLast ? { status: "finished" } : { step: index + 1 });
  return (
    <section
      class={done ? "tutorial done" : "tutorial"}
      aria-label={t("Tutorial")}
      data-points-at={typeof place === "string" && !done ? place : undefined}
      // So that its buttons do not put the keyboard away.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="tutorial-words" role="status">
        <b>
          <Icon name={done ? "check" : icon} />
          {title} <small>{index + 1}/{all.length}</small>
        </b>{" "}
        <p>
          <span>{done ? praise : task}</span> {code && !done && <code lang="en">{code}</code>}
        </p>
      </div>
      <div class="tutorial-buttons">
        {!done && line && <Button onPress={() => showLine(line)}>{t("Show me")}</Button>}
        <Button kind={done ? "primary" : "quiet"} onPress={next}>
          {done ? (isLast ? t("Finish") : t("Next")) : t("Skip")}
        </Button>
        <Button
          icon="close"
          kind="quiet"
          label={t("Leave the tutorial")}
          onPress={() => update({ status: "left" })}
        />
      </div>
    </section>
  );
}
