/**
 * The share sheet, for a mix, a plugin, a replay or a short link, and publishing to the gallery.
 * @module
 */
import type { Replay } from "../../../../core/replay/mod.ts";
import { makeFile, makeLink, makeReplayFile, makeReplayLink } from "../../../formats/mod.ts";
import { type App, appAddress, host, type Route } from "../../state/mod.ts";
import { showPublishing } from "./publish.tsx";
import { showLinkAndFile, showShortLink } from "./sheet.tsx";

/** Rejects with a `ShareError` if the payload cannot be sent. */
export async function sharePayload(
  app: App,
  { payload, title, draft }: Extract<Route, { screen: "share" }>,
): Promise<void> {
  const publish = draft && (
    <PublishButton onPress={() => showPublishing(app, draft, payload).catch(app.report)} />
  );
  await showLinkAndFile(title, makeLink(payload, appAddress()), makeFile(payload), publish);
}

export async function shareReplay(replay: Replay): Promise<void> {
  await showLinkAndFile("your run", makeReplayLink(replay, appAddress()), makeReplayFile(replay));
}

export function shareLink({ link, title }: { link: string; title: string }): Promise<void> {
  return showShortLink(link, title);
}

/** Shows only where there is a gallery. It gives way to the next sheet, by closing its own. */
function PublishButton({ onPress }: { onPress(): void }) {
  if (!host.value.gallery) return null;
  function press({ currentTarget }: { currentTarget: Element }): void {
    currentTarget.closest("dialog")?.close();
    onPress();
  }
  return <button type="button" class="button" onClick={press}>Publish to the gallery…</button>;
}
