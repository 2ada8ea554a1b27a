/** The Workshop's one screen: a bar, the preview and the editor, joined by the open project. */
import { useEffect, useState } from "preact/hooks";
import { describeFault } from "../../../../core/kernel/mod.ts";
import { isGuestError } from "../../../../core/sandbox/mod.ts";
import { type Draft, type Drafts, mainFileOf } from "../../state/drafts/mod.ts";
import { type App, messageOf } from "../../state/mod.ts";
import { Bar } from "./bar.tsx";
import { BeatableSign } from "./beatable-sign.tsx";
import { EditorBox } from "./editor-box.tsx";
import { FileTabs } from "./files/mod.tsx";
import { Preview } from "./preview/mod.tsx";
import { ProblemBar } from "./problem-bar.tsx";
import { Tutorial } from "./tutorial/mod.tsx";
import { useVisibleArea } from "./viewport.ts";
import { createWorkspace } from "./workspace.ts";

interface ShellProps {
  app: App;
  drafts: Drafts;
  first: Draft;
  close(): void;
}

export function Shell({ app, drafts, first, close }: ShellProps) {
  const cramped = useVisibleArea();
  const [workspace] = useState(() => createWorkspace(app, drafts, first));
  /** Why a button failed. It stands until the project changes. */
  const [failure, setFailure] = useState<{ of: Draft; text: string }>();
  const draft = workspace.draft.value;
  const code = workspace.previewed.value;
  const result = workspace.result.value;

  function onFailure(headline: string, error: unknown): void {
    const cause = isGuestError(error) ? describeFault(error.fault) : messageOf(error);
    setFailure({ of: workspace.draft.peek(), text: `${headline} ${cause}` });
  }

  // Another tab may delete the open project.
  useEffect(() => {
    if (!workspace.draft.peek().deleted) return;
    const next = drafts.latest();
    if (next) workspace.open(next);
    else close();
  }, [draft.deleted]);

  return (
    <div class={cramped ? "workshop-layout cramped" : "workshop-layout"}>
      <Bar {...{ app, drafts, workspace, close, onFailure }} />
      <div class="preview-pane">
        <Preview
          key={draft.id}
          app={app}
          code={code}
          sliders={workspace.sliders}
          runs={workspace.runs.value}
          compact={cramped}
          onResult={workspace.report}
        />
        <BeatableSign
          app={app}
          beatable={result?.code.version === code.version ? result.beatable : undefined}
        />
      </div>
      <Tutorial
        {...{ app, draft }}
        runs={result?.code.version === code.version
          ? result.problems.every(({ severity }) => severity !== "error")
          : undefined}
        showLine={(line) => workspace.project.show(mainFileOf(draft), line)}
      />
      <div class="code-pane">
        <FileTabs {...{ app, workspace }} />
        <ProblemBar
          workspace={workspace}
          failure={failure?.of === draft ? failure.text : undefined}
        />
        <EditorBox {...{ app, workspace, onFailure }} />
      </div>
    </div>
  );
}
