/** Publishing a draft: what that means, then the short link or the reason for a refusal. */
import { useReducer, useState } from "preact/hooks";
import type { Draft, SharePayload } from "../../../formats/mod.ts";
import type { Listing } from "../../../gallery/mod.ts";
import { loadStyles } from "../../boot/mod.ts";
import {
  type App,
  fingerprintOf,
  gallery,
  isAbsent,
  noteOrigin,
  publicationsOf,
  publishDraft,
} from "../../state/mod.ts";
import { Published, showDialog, Switch, useJob } from "../../ui/mod.ts";
import { showShortLink } from "./sheet.tsx";

export async function showPublishing(app: App, draft: Draft, parcel: SharePayload): Promise<void> {
  const [original] = await Promise.all([findOriginal(draft), loadStyles("screens.css")]);
  if (document.querySelector("dialog.publish")) return;
  showDialog(
    { key: "publish", kind: "sheet", label: "Publish", className: "share publish" },
    (close) => <Publish {...{ app, draft, parcel, original, close }} />,
  );
}

async function findOriginal({ origin }: Draft): Promise<Listing | undefined> {
  try {
    return origin ? await gallery.get(origin) : undefined;
  } catch (error) {
    if (!isAbsent(error)) throw error;
  }
}

interface Props {
  app: App;
  draft: Draft;
  parcel: SharePayload;
  original?: Listing;
  close(): void;
}

function Publish({ app, draft, parcel, original, close }: Props) {
  const { store } = app;
  const { busy, status, run } = useJob();
  const [replacing, setReplacing] = useState(true);
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  const sent = fingerprintOf(parcel);
  const own = publicationsOf(store, draft.id);
  const older = own.find(({ entry }) => entry);
  const isListed = own.some((each) => each.entry && each.sent === sent);

  async function publish(): Promise<string> {
    const sending = { draft, parcel, replacing, remixOf: original?.id };
    const { id, link, secret } = await publishDraft({ store, gallery }, sending);
    noteOrigin(store, parcel, id);
    await showShortLink(link, draft.name);
    return secret ? "Published." : "Someone has published this very plugin already.";
  }

  return (
    <>
      <header>
        <h2>Publish {draft.name}</h2>
        <button type="button" class="button" onClick={close}>Done</button>
      </header>
      <div class="steps">
        <p>
          Anyone will be able to find it, play it, read its source and remix it. The secret that
          lets you update or withdraw it stays on this device and in its backups.
        </p>
        {original && (
          <p>
            It is listed as a remix of <b>{original.title}</b>.
          </p>
        )}
        {older && !isListed && (
          <Switch label="As a newer version" on={replacing} onChange={setReplacing}>
            The last version of {older.name} will point to this one.
          </Switch>
        )}
        <button
          type="button"
          class="button primary"
          disabled={busy || isListed}
          onClick={() => run(publish)}
        >
          {busy ? "The gallery is checking it…" : isListed ? "This version is listed" : "Publish"}
        </button>
        {status}
        <Published app={app} draft={draft.id} isSending={busy} onChange={redraw} />
      </div>
    </>
  );
}
