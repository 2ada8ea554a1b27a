/** Renames or deletes one of a project's files. The main one goes by its plugin's name, and stays. */
import { t } from "../../../../languages/mod.ts";
import type { App } from "../../../state/mod.ts";
import { Button, Frame, showDialog } from "../../../ui/mod.ts";
import type { Workspace } from "../workspace.ts";
import { NameForm } from "./name-form.tsx";

export function showFile(app: App, workspace: Workspace, file: string): void {
  showDialog({ key: "file", kind: "sheet", label: file }, (close) => {
    function rename(to: string): void {
      close();
      if (to !== file) workspace.renameFile(file, to);
    }
    function remove(): void {
      close();
      const undo = workspace.deleteFile(file);
      app.notices.show({
        kind: "news",
        text: t("Deleted {name}.", { name: file }),
        actions: [{ label: t("Undo"), run: undo }],
      });
    }
    const others = workspace.project.files().filter((each) => each.file !== file);
    const footer = <Button icon="trash" kind="danger" onPress={remove}>{t("Delete")}</Button>;
    return (
      <Frame title={file} onClose={close} footer={footer}>
        <NameForm name={file} action={t("Rename")} others={others} onNamed={rename} />
        <p class="help">
          {t("Imports follow a new name. A deleted file stays in the project's history.")}
        </p>
      </Frame>
    );
  });
}
