/** The Workshop's bar: what can be done with the project as a whole. */
import { t } from "../../../languages/mod.ts";
import { type Drafts, titleOfDraft } from "../../state/drafts/mod.ts";
import type { App } from "../../state/mod.ts";
import { Button } from "../../ui/mod.ts";
import { packProject, playProject } from "./payload.ts";
import type { Workspace } from "./workspace.ts";

interface BarProps {
  app: App;
  drafts: Drafts;
  workspace: Workspace;
  close(): void;
  onFailure(headline: string, error: unknown): void;
}

export function Bar({ app, drafts, workspace, close, onFailure }: BarProps) {
  const { open, code, sliders } = workspace;
  const draft = workspace.draft.value;
  const title = titleOfDraft(draft);

  async function share(): Promise<void> {
    const payload = await packProject(app, code.peek(), sliders.peek());
    await app.open({ screen: "share", payload, title, draft });
  }
  async function play(): Promise<void> {
    await playProject(app, draft, code.peek(), sliders.peek());
    app.navigation.closeAll();
  }
  const list = () => app.open({ screen: "drafts", currentId: draft.id, open });
  const read = () =>
    app.open({
      screen: "manual",
      openInWorkshop: (source) => open(drafts.create(source, { taken: app.catalogue.value.names })),
    });

  return (
    <div class="workshop-bar">
      <Button icon="close" label={t("Close the Workshop")} onPress={close} />
      <button type="button" class="button drafts" onClick={list}>
        <small>{t("Projects")}</small> <span>{title}</span>
      </button>
      <Button icon="book" onPress={read}>{t("Manual")}</Button>
      <Button
        icon="share"
        onPress={() => share().catch((error) => onFailure(t("Could not share it."), error))}
      >
        {t("Share")}
      </Button>
      <Button
        icon="play"
        kind="primary"
        onPress={() => play().catch((error) => onFailure(t("Could not play it."), error))}
      >
        {t("Play")}
      </Button>
    </div>
  );
}
