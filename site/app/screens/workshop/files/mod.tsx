/**
 * The row of a project's files, above the code: a tab for each, and the way to add something.
 * @module
 */
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../../languages/mod.ts";
import type { App } from "../../../state/mod.ts";
import { Button, Icon } from "../../../ui/mod.ts";
import type { Workspace } from "../workspace.ts";
import { showAdd } from "./add-sheet.tsx";
import { showFile } from "./file-sheet.tsx";

export function FileTabs({ app, workspace }: { app: App; workspace: Workspace }) {
  const { project, problems } = workspace;
  const current = project.current();
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    row.current?.querySelector(".current")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current, workspace.draft.value.id]);

  return (
    <div class="file-bar">
      <div class="file-tabs" role="group" aria-label={t("Files")} ref={row}>
        {project.files().map(({ file }, at) => {
          const problem = problems.value.find((each) => each.file === file);
          return (
            <div key={at} class={file === current ? "file-tab current" : "file-tab"}>
              <button
                type="button"
                aria-current={file === current}
                data-problem={problem?.severity}
                onClick={() => project.show(file)}
              >
                {problem && <Icon name="warning" />}
                {file}
              </button>
              {at > 0 && file === current && (
                <Button
                  icon="menu"
                  kind="quiet"
                  label={t("More for {name}", { name: file })}
                  onPress={() => showFile(app, workspace, file)}
                />
              )}
            </div>
          );
        })}
      </div>
      <Button icon="plus" onPress={() => showAdd(workspace)}>{t("Add")}</Button>
    </div>
  );
}
