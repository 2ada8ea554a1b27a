/** Publishing a draft: what that means, then the short link or the reason for a refusal. */
import { useReducer, useState } from "preact/hooks";
import type { Draft, SharePayload } from "../../../formats/mod.ts";
import { describePlace, type Listing } from "../../../gallery/mod.ts";
import { t } from "../../../languages/mod.ts";
import {
  type App,
  fingerprintOf,
  gallery,
  isAbsent,
  noteOrigin,
  publicationsOf,
  publishDraft,
} from "../../state/mod.ts";
import { Button, Frame, Published, showDialog, Switch, useJob } from "../../ui/mod.ts";
import { showShortLink } from "./sheet.tsx";

export async function showPublishing(app: App, draft: Draft, payload: SharePayload): Promise<void> {
  const original = await findOriginal(draft);
  app.navigation.close("share");
  showDialog(
    { key: "publish", kind: "sheet", label: t("Publish"), className: "publish" },
    (close) => <Publish {...{ app, draft, payload, original, close }} />,
  );
}

async function findOriginal({ origin }: Draft): Promise<Listing | undefined> {
  try {
    const entry = origin ? await gallery.get(origin) : undefined;
    return entry?.unlisted ? undefined : entry;
  } catch (error) {
    if (!isAbsent(error)) throw error;
  }
}

interface Props {
  app: App;
  draft: Draft;
  payload: SharePayload;
  original?: Listing;
  close(): void;
}

function Publish({ app, draft, payload, original, close }: Props) {
  const { store } = app;
  const { busy, status, run } = useJob();
  const [replacing, setReplacing] = useState(true);
  const [place, setPlace] = useState(0);
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  const sent = fingerprintOf(payload);
  const own = publicationsOf(store, draft.id);
  const older = own.find(({ entry }) => entry);
  const isListed = own.some((each) => each.entry && each.sent === sent);

  async function publish(): Promise<string> {
    setPlace(0);
    const sending = { draft, parcel: payload, replacing, remixOf: original?.id, onPlace: setPlace };
    const { id, link, secret } = await publishDraft({ store, gallery }, sending);
    noteOrigin(store, payload, id);
    showShortLink(app, { link, title: draft.name });
    return secret ? t("Published.") : t("Someone has published this very plugin already.");
  }

  const label = isListed ? t("This version is listed") : t("Publish");
  const footer = (
    <Button
      kind="primary"
      icon="globe"
      disabled={busy || isListed}
      onPress={() => run(publish)}
    >
      {busy ? describePlace(place) : label}
    </Button>
  );
  return (
    <Frame title={t("Publish {name}", { name: draft.name })} onClose={close} footer={footer}>
      {status}
      <p>{t("Anyone will be able to find it, play it, read its code and remix it.")}</p>
      {original && <p>{t("It is listed as a remix of {title}.", { title: original.title })}</p>}
      {older && !isListed && (
        <Switch label={t("As a newer version")} on={replacing} onChange={setReplacing}>
          {t("The last version of {name} will point to this one.", { name: older.name })}
        </Switch>
      )}
      <small>
        {t(
          "The secret that lets you update or withdraw it stays on this device and in its backups.",
        )}
      </small>
      <Published app={app} draft={draft.id} isSending={busy} onChange={redraw} />
    </Frame>
  );
}
