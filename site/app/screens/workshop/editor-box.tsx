/** Loads the editor with its extensions, and joins it to the open project. */
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../languages/mod.ts";
import type { App } from "../../state/mod.ts";
import { assetEditors } from "./assets/mod.ts";
import { createEditor } from "./editor/mod.ts";
import { languageSupport } from "./language/mod.ts";
import { project } from "./project.ts";
import type { Workspace } from "./workspace.ts";

interface EditorBoxProps {
  app: App;
  workspace: Workspace;
  onFailure(headline: string, error: unknown): void;
}

export function EditorBox({ app, workspace, onFailure }: EditorBoxProps) {
  const box = useRef<HTMLDivElement>(null);

  async function load(closed: AbortSignal): Promise<void> {
    const open = workspace.project;
    if (!box.current) return;
    const editor = await createEditor({
      parent: box.current,
      extensions: [project.of(open), languageSupport(), assetEditors(app)],
      onChange: workspace.onEdit,
      onRun: workspace.restart,
    });
    if (closed.aborted) return editor.destroy();
    closed.addEventListener("abort", workspace.attach(editor));
    closed.addEventListener("abort", editor.destroy);
  }

  useEffect(() => {
    const closing = new AbortController();
    load(closing.signal).catch((error) => onFailure(t("Could not load the editor."), error));
    return () => closing.abort();
  }, [workspace]);

  return <div class="editor-box" ref={box} />;
}
