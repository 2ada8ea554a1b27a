/** The Workshop's one screen: a bar, the preview and the editor, joined by the open draft. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { describeFault } from "../../../../core/kernel/mod.ts";
import { isGuestError } from "../../../../core/sandbox/mod.ts";
import type { Draft } from "../../../formats/mod.ts";
import { t } from "../../../languages/mod.ts";
import { type Drafts, titleOfDraft } from "../../state/drafts/mod.ts";
import { type App, messageOf } from "../../state/mod.ts";
import { Button, Icon } from "../../ui/mod.ts";
import { BeatableSign } from "./beatable-sign.tsx";
import { codeOfProject } from "./code.ts";
import { createEditor, type Editor } from "./editor/mod.ts";
import { apiHelp } from "./language/mod.ts";
import { keptTuningOf, packProject, playProject } from "./payload.ts";
import { Preview, type PreviewResult } from "./preview/mod.tsx";
import { useVisibleArea } from "./viewport.ts";

interface ShellProps {
  app: App;
  drafts: Drafts;
  first: Draft;
  close(): void;
}

export function Shell({ app, drafts, first, close }: ShellProps) {
  const cramped = useVisibleArea();
  const [draft, showDraft] = useState(first);
  const [result, setResult] = useState<PreviewResult>();
  const [runs, setRuns] = useState(0);
  const [failure, setFailure] = useState("");
  const sliders = useSignal(keptTuningOf(app, first));
  const pane = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  /** The editor and the dialogs outlive a render, so they look the draft up here. */
  const latest = useRef(first);

  const setDraft = (next: Draft) => showDraft(latest.current = next);
  const code = () => codeOfProject(latest.current, drafts.list());
  const run = () => setRuns((count) => count + 1);

  function open(next: Draft): void {
    const isSame = next.id === latest.current.id;
    setDraft(next);
    setFailure("");
    if (isSame) editor.current?.replace(next.source);
    else {
      setResult(undefined);
      sliders.value = keptTuningOf(app, next);
      editor.current?.load(next.source);
    }
  }

  function onChange(text: string): void {
    if (text === latest.current.source) return;
    setDraft(drafts.save(latest.current.id, text));
    setFailure("");
  }

  function onResult(next: PreviewResult): void {
    if (next.code.version !== code().version) return;
    setResult(next);
    editor.current?.showProblems(next.problems);
  }

  /** Runs a button's job, and says in the Workshop itself if it fails. */
  const attempt = (headline: string, job: () => Promise<unknown>) => () =>
    job().catch((error) => {
      const cause = isGuestError(error) ? describeFault(error.fault) : messageOf(error);
      setFailure(`${headline} ${cause}`);
    });

  useEffect(() => {
    let closed = false;
    attempt(t("Could not load the editor."), async () => {
      const extensions = await apiHelp(() => [
        ...app.library.list().map(({ guest }) => guest),
        ...latest.current.files ?? [],
      ]);
      if (!pane.current) return;
      const text = latest.current.source;
      editor.current = await createEditor({
        parent: pane.current,
        text,
        extensions,
        onChange,
        onRun: run,
      });
      if (closed) editor.current.destroy();
      else if (text !== latest.current.source) editor.current.load(latest.current.source);
    })();

    return () => {
      closed = true;
      editor.current?.destroy();
    };
  }, []);

  const share = attempt(t("Could not share it."), async () => {
    const sent = latest.current;
    const payload = await packProject(app, code(), sliders.peek());
    await app.open({ screen: "share", payload, title: titleOfDraft(sent), draft: sent });
  });
  const play = attempt(t("Could not play it."), async () => {
    await playProject(app, latest.current, code(), sliders.peek());
    app.navigation.closeAll();
  });
  const list = () => app.open({ screen: "drafts", currentId: draft.id, open });
  const read = () =>
    app.open({
      screen: "manual",
      openInWorkshop: (source) => open(drafts.create(source, { taken: app.catalogue.value.names })),
    });

  // The editor marks a problem on its own line. The first one is here too, as that may be off screen.
  const [problem] = result?.problems ?? [];
  return (
    <div class={cramped ? "workshop-layout cramped" : "workshop-layout"}>
      <div class="workshop-bar">
        <Button icon="close" label={t("Close the Workshop")} onPress={close} />
        <button type="button" class="button drafts" onClick={list}>
          <span>{t("Drafts")}</span> <small>{titleOfDraft(draft)}</small>
        </button>
        <Button icon="book" onPress={read}>{t("Manual")}</Button>
        <button type="button" class="button" onMouseDown={keepFocus} onClick={run}>
          <Icon name="restart" />
          <span>{t("Run")}</span>
        </button>
        <Button icon="share" onPress={share}>{t("Share")}</Button>
        <Button icon="play" kind="primary" onPress={play}>{t("Play")}</Button>
      </div>
      <div class="preview-pane">
        <Preview
          app={app}
          key={draft.id}
          code={code()}
          sliders={sliders}
          runs={runs}
          compact={cramped}
          onResult={onResult}
        />
        <BeatableSign
          app={app}
          beatable={result?.code.version === code().version ? result.beatable : undefined}
        />
      </div>
      <div class="code-pane">
        <div class="problem-bar" role="status">
          {failure ? <p class="error">{failure}</p> : problem && (
            <button
              type="button"
              lang="en"
              class={problem.severity}
              onClick={() => problem.line && editor.current?.goToLine(problem.line)}
            >
              {problem.line && <b>{`Line ${problem.line}: `}</b>}
              {problem.message}
            </button>
          )}
        </div>
        <div class="editor-box" ref={pane} />
      </div>
    </div>
  );
}

/** So that running does not put the keyboard away. */
function keepFocus(event: Event): void {
  event.preventDefault();
}
