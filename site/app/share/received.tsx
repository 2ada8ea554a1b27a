/** What someone has sent: each plugin's name, description, author and source, then Play and Keep. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeFault } from "../../../core/kernel/fault.ts";
import { type GuestPlugin, isGuestError } from "../../../core/sandbox/sandbox.ts";
import { makeLink, type Parcel } from "../../../core/share/mod.ts";
import type { Arcade } from "../arcade.ts";
import { loadStyles } from "../assets.ts";
import { showDialog } from "../menu/dialog.ts";
import { titleOf } from "../menu/screen.ts";
import type { Visit } from "../visit.ts";
import { Source } from "./source.tsx";
import { forKeeping, unpack } from "./unpack.ts";

/** How the sheet speaks of a parcel, which depends on where that came from. */
interface Framing {
  readonly heading: string;
  /** The button that keeps it, before and after. */
  readonly keep: string;
  readonly kept: string;
  details?(guests: readonly GuestPlugin[]): VNode;
  onPlay?(): void;
}

const SENT: Framing = { heading: "Sent to you", keep: "Keep", kept: "Kept" };

/** Resolves once the player has answered. */
export async function showParcel(arcade: Arcade, parcel: Parcel): Promise<void> {
  await offerParcel(arcade, parcel, SENT);
  const dialog = document.querySelector("dialog.received[open]");
  if (dialog) await new Promise((answered) => dialog.addEventListener("close", answered));
}

/** Resolves once it is showing. */
export async function offerParcel(arcade: Arcade, parcel: Parcel, framing: Framing): Promise<void> {
  arcade.booted.stage.pause();
  const unpacking = unpack(arcade, parcel).catch((error) =>
    isGuestError(error) ? describeFault(error.fault) : String(error?.message ?? error)
  );
  const [result] = await Promise.all([unpacking, loadStyles("menu.css")]);
  const [visit, problem] = typeof result === "string" ? [undefined, result] : [result];

  // `dino dev` reloads on each save, and its author has no need to be asked.
  if (visit && new URLSearchParams(location.search).has("play")) return await arcade.visit(visit);
  document.querySelector<HTMLDialogElement>("dialog.received")?.close();
  // A run may have been started while the sandbox loaded.
  arcade.booted.stage.pause();
  // The dialog gives the focus back when it closes. From here, Space plays.
  arcade.booted.page.prompt.focus();
  showDialog(
    "menu received",
    framing.heading,
    (close) => <Received {...{ arcade, parcel, framing, visit, problem, close }} />,
  );
}

interface ReceivedProps {
  arcade: Arcade;
  parcel: Parcel;
  framing: Framing;
  visit?: Visit;
  /** Why it cannot be played. */
  problem?: string;
  close(): void;
}

function Received({ arcade, parcel, framing, visit, problem, close }: ReceivedProps) {
  const [news, setNews] = useState("");
  const guests = visit?.guests ?? [];
  const own = (name: string) => arcade.library.list().find((kept) => kept.name === name);
  const isKept = guests.every(({ name, guest }) => own(name)?.guest.source === guest.source);
  const clashes = guests.filter(({ name, guest }) =>
    own(name) && own(name)?.guest.source !== guest.source
  );

  async function keep(): Promise<void> {
    await arcade.library.keep(forKeeping(guests));
    setNews(
      `${framing.kept}. Find it under ${guests.some(({ field }) => field) ? "Games" : "Mods"}.`,
    );
    await arcade.choose({});
  }

  async function play(): Promise<void> {
    framing.onPlay?.();
    await arcade.visit(visit);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(makeLink(parcel, new URL(".", document.baseURI).href));
      setNews("Copied. In the installed app, open Mods, then Import, and paste it.");
    } catch {
      setNews("This browser would not copy it. Copy the link from where you were sent it.");
    }
  }

  return (
    <>
      <section tabIndex={0} aria-labelledby="received-title">
        <h2 id="received-title">{framing.heading}</h2>
        {framing.details?.(guests)}
        {problem && <p class="problem" role="alert">This cannot be played. {problem}</p>}
        {problem && parcel.guests.map((guest) => <Source key={guest.file} guest={guest} />)}
        {visit && <SetUp parcel={parcel} game={visit.game} />}
        <Guests guests={guests} />
        {visit && matchMedia("(display-mode: browser)").matches && (
          <div class="buttons">
            <p>
              An installed app can have storage of its own. To move this there, copy it, then paste
              it under Import.
            </p>
            <button type="button" class="chip" onClick={copy}>Copy for the installed app</button>
          </div>
        )}
      </section>
      {visit && (
        <footer role="group">
          <div role="status">
            {news && <p class="success">{news}</p>}
            {clashes.length > 0 && (
              <p class="problem">
                You have a different {clashes.map(({ name }) => `"${name}"`).join(" and ")}.{" "}
                {framing.keep} replaces it, and yours stays among its earlier versions.
              </p>
            )}
          </div>
          <button type="button" class="chip primary" autofocus onClick={play}>Play</button>
          {guests.length > 0 && (
            <button type="button" class="chip" disabled={isKept} onClick={keep}>
              {isKept ? framing.kept : framing.keep}
            </button>
          )}
        </footer>
      )}
      <button type="button" class="chip done" onClick={close}>Close</button>
    </>
  );
}

/** Each guest's manifest and source. */
export function Guests({ guests }: { guests: readonly GuestPlugin[] }) {
  return (
    <>
      {guests.map((plugin) => (
        <article key={plugin.name} class="guest" aria-label={plugin.name}>
          <h3>{titleOf(plugin)}</h3>
          <p>{plugin.description}</p>
          <p>
            <code>{plugin.name}</code> {plugin.version} {plugin.author && `by ${plugin.author}`}
          </p>
          <Source guest={plugin.guest} />
        </article>
      ))}
      {guests.length > 0 && <p>It runs in a sandbox, with no way to your data or the network.</p>}
    </>
  );
}

/** What it holds, at a glance. */
function SetUp(
  { parcel: { guests, builtIn = [], tuning = {}, seed }, game }: { parcel: Parcel; game: string },
) {
  const mods = builtIn.filter((name) => name !== game);
  const values = Object.values(tuning).flatMap((own) => Object.entries(own));
  return (
    <ul class="facts">
      <li>Game: {game}</li>
      {guests.length > 1 && <li>{guests.length} plugins</li>}
      {mods.length > 0 && <li>With: {mods.join(", ")}</li>}
      {values.length > 0 && <li>Tuning: {values.map((pair) => pair.join(" = ")).join(", ")}</li>}
      {seed !== undefined && <li>Seed: {seed}</li>}
    </ul>
  );
}
