/** What someone has sent: each plugin's name, description, author and source, then Play and Keep. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GuestPlugin } from "../../../../core/guest.ts";
import { titleOf } from "../../../components/mod.ts";
import { makeLink, type SharePayload } from "../../../formats/mod.ts";
import type { Mix } from "../../../session/mod.ts";
import { loadStyles } from "../../boot/mod.ts";
import { type App, appAddress, messageOf, receiveMix } from "../../state/mod.ts";
import { showDialog, Source } from "../../ui/mod.ts";

/** How the sheet speaks of a payload, which depends on where that came from. */
interface Wording {
  readonly heading: string;
  /** The button that keeps it, before and after. */
  readonly keep: string;
  readonly kept: string;
  details?(guests: readonly GuestPlugin[]): VNode;
  onPlay?(): void;
}

const SENT: Wording = { heading: "Sent to you", keep: "Keep", kept: "Kept" };

/** Resolves once it is showing. */
export async function showPayload(app: App, payload: SharePayload, wording = SENT): Promise<void> {
  const receiving = receiveMix(app, payload).catch(messageOf);
  const [result] = await Promise.all([receiving, loadStyles("screens.css")]);
  const [mix, problem] = typeof result === "string" ? [undefined, result] : [result];

  // `dino dev` reloads on each save, and its author has no need to be asked.
  if (mix && new URLSearchParams(location.search).has("play")) {
    return await app.playMix(app.mixes.remember(mix));
  }
  app.navigation.close("received");
  showDialog(
    { key: "received", kind: "sheet", label: wording.heading, className: "received" },
    (close) => <Received {...{ app, payload, wording, mix, problem, close }} />,
  );
}

interface ReceivedProps {
  app: App;
  payload: SharePayload;
  wording: Wording;
  mix?: Mix;
  /** Why it cannot be played. */
  problem?: string;
  close(): void;
}

function Received({ app, payload, wording, mix, problem, close }: ReceivedProps) {
  const [news, setNews] = useState("");
  const guests = mix?.guests ?? [];
  const own = (name: string) => app.library.list().find((kept) => kept.name === name);
  const isKept = guests.every(({ name, guest }) => own(name)?.guest.source === guest.source);
  const clashes = guests.filter(({ name, guest }) =>
    own(name) && own(name)?.guest.source !== guest.source
  );

  async function keep(): Promise<void> {
    if (mix) app.mixes.keep(mix);
    setNews(
      `${wording.kept}. Find it under ${guests.some(({ field }) => field) ? "Games" : "Mods"}.`,
    );
  }

  async function play(): Promise<void> {
    wording.onPlay?.();
    if (mix) await app.playMix(app.mixes.remember(mix));
    app.navigation.closeAll();
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(makeLink(payload, appAddress()));
      setNews("Copied. In the installed app, open Mods, then Import, and paste it.");
    } catch {
      setNews("This browser would not copy it. Copy the link from where you were sent it.");
    }
  }

  return (
    <>
      <section tabIndex={0} aria-labelledby="received-title">
        <h2 id="received-title">{wording.heading}</h2>
        {wording.details?.(guests)}
        {problem && <p class="problem" role="alert">This cannot be played. {problem}</p>}
        {problem && payload.guests.map((guest) => <Source key={guest.file} guest={guest} />)}
        {mix && <SetUp payload={payload} game={mix.game} />}
        <Guests guests={guests} />
        {mix && matchMedia("(display-mode: browser)").matches && (
          <div class="buttons">
            <p>
              An installed app can have storage of its own. To move this there, copy it, then paste
              it under Import.
            </p>
            <button type="button" class="button" onClick={copy}>Copy for the installed app</button>
          </div>
        )}
      </section>
      {mix && (
        <footer role="group">
          <div role="status">
            {news && <p class="success">{news}</p>}
            {clashes.length > 0 && (
              <p class="problem">
                You have a different {clashes.map(({ name }) => `"${name}"`).join(" and ")}.{" "}
                {wording.keep} replaces it, and yours stays among its earlier versions.
              </p>
            )}
          </div>
          <button type="button" class="button primary" autofocus onClick={play}>Play</button>
          {guests.length > 0 && (
            <button type="button" class="button" disabled={isKept} onClick={keep}>
              {isKept ? wording.kept : wording.keep}
            </button>
          )}
        </footer>
      )}
      <button type="button" class="button done" onClick={close}>Close</button>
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
  { payload: { guests, builtIn = [], tuning = {}, seed }, game }: {
    payload: SharePayload;
    game: string;
  },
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
