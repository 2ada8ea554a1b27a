/** What can be added to a project: a file, or a definition in the file that shows. */
import { t } from "../../../../languages/mod.ts";
import { Frame, Icon, type IconName, showDialog } from "../../../ui/mod.ts";
import { addAsset, type AssetKind, KINDS } from "../assets/mod.ts";
import type { Workspace } from "../workspace.ts";
import { NameForm } from "./name-form.tsx";
import { DATA_STARTER, pluginStarter } from "./new-file.ts";

const isKind = (kind: string): kind is AssetKind => kind in KINDS;

export function showAdd(workspace: Workspace): void {
  showDialog({ key: "add", kind: "sheet", label: t("Add") }, (close) => {
    function choice(icon: IconName, title: string, add: () => unknown) {
      function choose(): void {
        close();
        add();
      }
      return (
        <button key={title} type="button" class="card" onClick={choose}>
          <Icon name={icon} />
          <b>{title}</b>
        </button>
      );
    }
    function define(kind: AssetKind): void {
      const view = workspace.view();
      if (view) addAsset(view, kind);
    }
    const { name } = workspace.draft.value;
    return (
      <Frame title={t("Add")} onClose={close}>
        <div class="cards add-choices">
          {Object.keys(KINDS).filter(isKind).map((kind) =>
            choice(KINDS[kind].icon, KINDS[kind].words().noun, () => define(kind))
          )}
          {choice("file", t("File"), () => askName(workspace, t("New file"), () => DATA_STARTER))}
          {choice("puzzle", t("Plugin"), () =>
            askName(workspace, t("New plugin"), (file) =>
              pluginStarter(file, name)))}
        </div>
      </Frame>
    );
  });
}

function askName(workspace: Workspace, title: string, starterOf: (file: string) => string): void {
  showDialog({ key: "new-file", kind: "sheet", label: title }, (close) => {
    function add(file: string): void {
      close();
      workspace.addFile({ file, source: starterOf(file) });
    }
    return (
      <Frame title={title} onClose={close}>
        <NameForm action={t("Add")} others={workspace.project.files()} onNamed={add} />
      </Frame>
    );
  });
}
