/** What can be done with one project, besides opening it. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../languages/mod.ts";
import { type Checkpoint, type Draft, titleOfDraft } from "../../state/drafts/mod.ts";
import { Button, Frame, Section, showDialog } from "../../ui/mod.ts";
import { deleteDraft, type DraftActions, isNameTaken, startDraft } from "./actions.ts";
import { History } from "./history.tsx";
import { Rename } from "./rename.tsx";

export function showDraft(actions: DraftActions, draft: Draft): void {
  showDialog(
    { key: "draft", kind: "sheet", label: titleOfDraft(draft), className: "draft" },
    (close) => <DraftSheet actions={actions} id={draft.id} close={close} />,
  );
}

function DraftSheet({ actions, id, close }: { actions: DraftActions; id: string; close(): void }) {
  const { app, drafts } = actions;
  const draft = drafts.get(id);
  const [history, setHistory] = useState<Checkpoint[]>();
  useEffect(() => void drafts.history(id).then(setHistory), [draft]);

  function rename(source: string): void {
    close();
    if (source !== draft.source) drafts.rename(id, source);
  }
  function restore(version: Checkpoint): void {
    close();
    actions.open(drafts.restore(id, version));
  }
  function duplicate(): void {
    close();
    startDraft(actions, draft.source, { files: draft.files, origin: draft.origin });
  }
  function remove(): void {
    close();
    deleteDraft(actions, draft);
  }
  const isTaken = (name: string) =>
    isNameTaken(name, draft, history ?? [], drafts.list(), app.catalogue.value.names);
  const footer = (
    <>
      <Button icon="trash" kind="danger" onPress={remove}>{t("Delete")}</Button>
      <Button icon="plus" onPress={duplicate}>{t("Duplicate")}</Button>
    </>
  );
  return (
    <Frame title={titleOfDraft(draft)} onClose={close} footer={footer}>
      <Rename draft={draft} isTaken={isTaken} onRenamed={rename} />
      <Section icon="undo" title={t("History")}>
        {history && <History draft={draft} history={history} onRestore={restore} />}
      </Section>
    </Frame>
  );
}
