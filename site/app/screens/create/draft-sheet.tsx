/** What can be done with one draft, besides opening it. */
import { t } from "../../../languages/mod.ts";
import { type Draft, titleOfDraft } from "../../state/drafts/mod.ts";
import { Button, Frame, Section, showDialog } from "../../ui/mod.ts";
import { deleteDraft, type DraftActions, startDraft } from "./actions.ts";
import { History } from "./history.tsx";
import { Rename } from "./rename.tsx";

export function showDraft(actions: DraftActions, draft: Draft): void {
  const { app, drafts } = actions;
  const title = titleOfDraft(draft);
  const taken = [...app.catalogue.value.names, ...drafts.list().map(({ name }) => name)];

  showDialog({ key: "draft", kind: "sheet", label: title, className: "draft" }, (close) => {
    function rename(source: string): void {
      close();
      const renamed = drafts.save(draft.id, source);
      actions.onChange?.(renamed);
    }
    function restore(source: string): void {
      close();
      actions.open(drafts.restore(draft.id, source));
    }
    function duplicate(): void {
      close();
      startDraft(actions, draft.source, { files: draft.files, origin: draft.origin });
    }
    function remove(): void {
      close();
      deleteDraft(actions, draft);
    }
    const footer = (
      <>
        <Button icon="trash" kind="danger" onPress={remove}>{t("Delete")}</Button>
        <Button icon="plus" onPress={duplicate}>{t("Duplicate")}</Button>
      </>
    );
    return (
      <Frame title={title} onClose={close} footer={footer}>
        <Rename draft={draft} taken={taken} onRenamed={rename} />
        <Section icon="undo" title={t("History")}>
          <History drafts={drafts} draft={draft} onRestore={restore} />
        </Section>
      </Frame>
    );
  });
}
