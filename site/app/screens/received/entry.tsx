/** One entry of the gallery: the sheet for anything received, with what a gallery adds to it. */
import { useState } from "preact/hooks";
import type { GuestPlugin } from "../../../../core/guest.ts";
import { type Entry, type Listing, MAX_REASON_CHARACTERS } from "../../../gallery/mod.ts";
import { loadStyles } from "../../boot/mod.ts";
import { type App, askHost, gallery, isAbsent, noteOrigin, type Route } from "../../state/mod.ts";
import { byline, useJob } from "../../ui/mod.ts";
import { showPayload } from "./payload.tsx";

/** Resolves once it is showing. */
async function openEntry(app: App, id: string): Promise<void> {
  const [entry] = await Promise.all([gallery.get(id), loadStyles("screens.css")]);
  noteOrigin(app.store, entry.parcel, id);
  await showPayload(app, entry.parcel, {
    heading: "From the gallery",
    keep: "Install",
    kept: "Installed",
    details: (guests) => <Details {...{ app, entry, guests }} />,
    // A play that goes uncounted is no concern of the player's.
    onPlay: () => void gallery.countPlay(id).catch(() => {}),
  });
}

/** The app may call only its own host. An id names the same content in each gallery that has it. */
export async function showEntry(
  app: App,
  { id, host }: Extract<Route, { screen: "entry" }>,
): Promise<void> {
  const isForeign = host && host !== location.host;
  try {
    if ((await askHost()).gallery) return await openEntry(app, id);
  } catch (error) {
    if (!isForeign || !isAbsent(error)) throw error;
  }
  throw new Error(
    isForeign
      ? `That link is to the gallery at ${host}. Open it in a browser, tap Play, ` +
        'then "Copy for the installed app", and paste that here.'
      : "A short link needs the gallery, which is out of reach. Check the network.",
  );
}

interface DetailsProps {
  app: App;
  entry: Entry;
  /** None if they would not load. */
  guests: readonly GuestPlugin[];
}

function Details({ app, entry, guests }: DetailsProps) {
  const { busy, status, run } = useJob();
  /** There is none while the form is closed. */
  const [reason, setReason] = useState<string>();

  async function remix(): Promise<void> {
    // A draft's imports come from the library, where one's own of the same name stay.
    const own = app.library.list().map(({ name }) => name);
    await app.library.keep(guests.slice(0, -1).filter(({ name }) => !own.includes(name)));
    await app.open({ screen: "workshop", remix: guests.at(-1) });
  }

  async function report(): Promise<string> {
    await gallery.report(entry.id, reason ?? "");
    setReason(undefined);
    return "Reported to the people who run this gallery. Thank you.";
  }

  const button = (label: string, press: () => void, disabled = busy) => (
    <button type="button" class="button" disabled={disabled} onClick={press}>{label}</button>
  );
  const relative = (label: string, other: Listing | null) =>
    other && button(`${label}: ${other.title}`, () => run(() => openEntry(app, other.id)));

  return (
    <div class="exhibit">
      <img src={gallery.thumbnailUrl(entry.id)} alt="" />
      <div>
        <h3>{entry.title}</h3>
        <p>{byline(entry)}</p>
        <div class="buttons">
          {guests.length > 0 && button("Remix", () => run(remix))}
          {reason === undefined && button("Report…", () => setReason(""))}
          {relative("Newer version", entry.newer)}
          {relative("Remixed from", entry.remixOf)}
        </div>
        {reason !== undefined && (
          <>
            <label>
              <b>What is wrong with it?</b>
              <textarea
                maxLength={MAX_REASON_CHARACTERS}
                onInput={({ currentTarget }) => setReason(currentTarget.value)}
              />
            </label>
            <div class="buttons">
              {button("Send report", () => run(report), busy || !reason.trim())}
              {button("Cancel", () => setReason(undefined))}
            </div>
          </>
        )}
        {status}
      </div>
    </div>
  );
}
