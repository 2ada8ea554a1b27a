/** Getting a short link that the gallery does not list: what that means, then the link. */
import { useReducer, useState } from "preact/hooks";
import type { SharePayload } from "../../../formats/mod.ts";
import { describePlace } from "../../../gallery/mod.ts";
import { t } from "../../../languages/mod.ts";
import { type App, fingerprintOf, gallery, publishDraft, unlistedIdOf } from "../../state/mod.ts";
import { Button, Frame, Published, showDialog, useJob } from "../../ui/mod.ts";
import { showShortLink } from "./sheet.tsx";

interface Shared {
  readonly title: string;
  readonly payload: SharePayload;
  readonly draftId?: string;
}

export function showShortening(app: App, shared: Shared): void {
  app.navigation.close("share");
  showDialog(
    { key: "shorten", kind: "sheet", label: t("Short link"), className: "publish" },
    (close) => <Shorten {...shared} app={app} close={close} />,
  );
}

function Shorten({ app, title, payload, draftId, close }: Shared & { app: App; close(): void }) {
  const { busy, status, run } = useJob();
  const [place, setPlace] = useState(0);
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  const draft = { id: unlistedIdOf(draftId ?? fingerprintOf(payload)), name: title };

  async function shorten(): Promise<string | undefined> {
    setPlace(0);
    const sending = { draft, parcel: payload, replacing: false, unlisted: true, onPlace: setPlace };
    const { link, secret } = await publishDraft({ store: app.store, gallery }, sending);
    showShortLink(app, { link, title, unlisted: true });
    if (!secret) return t("Someone else made this link first, so only they can withdraw it.");
  }

  const footer = (
    <Button kind="primary" icon="link" disabled={busy} onPress={() => run(shorten)}>
      {busy ? describePlace(place) : t("Get the link")}
    </Button>
  );
  return (
    <Frame title={t("Short link")} onClose={close} footer={footer}>
      {status}
      <p>
        {t(
          "This uploads {title}. The gallery will not list it, but anyone with the link can play it and read its code.",
          { title },
        )}
      </p>
      <small>{t("You can withdraw it later, from this device or one of its backups.")}</small>
      <Published app={app} draft={draft.id} isSending={busy} onChange={redraw} />
    </Frame>
  );
}
