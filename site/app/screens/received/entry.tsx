/** One entry of the gallery: the sheet for anything received, with what a gallery adds to it. */
import { useState } from "preact/hooks";
import type { GuestPlugin } from "../../../../core/guest.ts";
import { titleOf } from "../../../components/mod.ts";
import { type Entry, MAX_REASON_CHARACTERS } from "../../../gallery/mod.ts";
import { t } from "../../../languages/mod.ts";
import {
  type App,
  askHost,
  gallery,
  isAbsent,
  messageOf,
  noteOrigin,
  remix,
  type Route,
  UNOPENED,
} from "../../state/mod.ts";
import { Button, byline, Frame, showDialog, useJob } from "../../ui/mod.ts";
import { showPayload } from "./payload.tsx";

type EntryRoute = Extract<Route, { screen: "entry" }>;

export async function showEntry(app: App, route: EntryRoute): Promise<void> {
  try {
    await present(app, await fetchEntry(route));
  } catch (error) {
    app.notices.show({ kind: "problem", cause: UNOPENED, text: messageOf(error) });
  }
}

/** The app may call only its own host. An id names the same content in each gallery that has it. */
async function fetchEntry({ id, host }: EntryRoute): Promise<Entry> {
  const isForeign = host && host !== location.host;
  try {
    if ((await askHost()).gallery) return await gallery.get(id);
  } catch (error) {
    if (!isForeign || !isAbsent(error)) throw error;
  }
  throw new Error(
    isForeign
      ? t("That link is to the gallery at {host}. Play it there, share it, and paste that here.", {
        host,
      })
      : t("A short link needs the gallery, which is out of reach. Check the network."),
  );
}

function present(app: App, entry: Entry): Promise<void> {
  noteOrigin(app.store, entry.parcel, entry.id);
  return showPayload(app, entry.parcel, {
    heading: t("From the gallery"),
    title: titleOf(entry),
    subtitle: byline(entry),
    picture: <img class="picture" src={gallery.thumbnailUrl(entry.id)} alt="" />,
    installs: true,
    more: (mix) => <Actions app={app} entry={entry} guests={mix?.guests ?? []} />,
    // A play that goes uncounted is no concern of the player's.
    onPlay: () => void gallery.countPlay(entry.id).catch(() => {}),
  });
}

interface ActionsProps {
  app: App;
  entry: Entry;
  /** None for an example, or if they would not load. */
  guests: readonly GuestPlugin[];
}

function Actions({ app, entry: { id, name, newer, remixOf, parcel }, guests }: ActionsProps) {
  const open = (id: string) => app.open({ screen: "entry", id });
  const [guest] = parcel.guests.slice(-1);
  const plugin = guests.find((each) => each.name === name) ?? { name, guest, imports: [] };
  return (
    <div class="buttons">
      {newer && (
        <Button icon="star" onPress={() => open(newer.id)}>
          {t("Newer version: {title}", { title: newer.title })}
        </Button>
      )}
      {remixOf && (
        <Button icon="undo" onPress={() => open(remixOf.id)}>
          {t("Remixed from: {title}", { title: remixOf.title })}
        </Button>
      )}
      <Button icon="pencil" onPress={() => remix(app, plugin, guests)}>{t("Remix")}</Button>
      <Button icon="flag" onPress={() => showReport(app, id)}>{t("Report…")}</Button>
    </div>
  );
}

function showReport(app: App, id: string): void {
  showDialog(
    { key: "report", kind: "sheet", label: t("Report") },
    (close) => <Report {...{ app, id, close }} />,
  );
}

function Report({ app, id, close }: { app: App; id: string; close(): void }) {
  const { busy, status, run } = useJob();
  const [reason, setReason] = useState("");

  async function send(): Promise<void> {
    await gallery.report(id, reason);
    close();
    const text = t("Reported to the people who run this gallery. Thank you.");
    app.notices.show({ kind: "news", text });
  }

  const footer = (
    <Button kind="primary" disabled={busy || !reason.trim()} onPress={() => run(send)}>
      {t("Send report")}
    </Button>
  );
  return (
    <Frame title={t("Report")} onClose={close} footer={footer}>
      <label class="text-field">
        <b>{t("What is wrong with it?")}</b>
        <textarea
          rows={3}
          maxLength={MAX_REASON_CHARACTERS}
          onInput={({ currentTarget }) => setReason(currentTarget.value)}
        />
      </label>
      {status}
    </Frame>
  );
}
