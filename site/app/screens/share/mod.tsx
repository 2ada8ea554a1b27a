/**
 * The share sheet, for a mix, a plugin, a replay or a short link, and publishing to the gallery.
 * @module
 */
import type { Replay } from "../../../../core/replay/mod.ts";
import { makeFile, makeLink, makeReplayFile, makeReplayLink } from "../../../formats/mod.ts";
import { t } from "../../../languages/mod.ts";
import { type App, appAddress, type Route } from "../../state/mod.ts";
import { textFile } from "../../ui/mod.ts";
import { exportGame } from "./export.ts";
import { showPublishing } from "./publish.tsx";
import { showSharing } from "./sheet.tsx";
import { showShortening } from "./short-link.tsx";

export { showShortLink } from "./sheet.tsx";

/** Throws a `ShareError` if the payload cannot be sent. */
export function sharePayload(
  app: App,
  { payload, title, draft }: Extract<Route, { screen: "share" }>,
): void {
  showSharing(app, {
    heading: t("Share {title}", { title }),
    title,
    link: makeLink(payload, appAddress()),
    file: textFile(makeFile(payload)),
    publish: draft && (() => showPublishing(app, draft, payload).catch(app.report)),
    // The gallery takes no mix of built-in plugins alone, whose link is short as it is.
    shorten: payload.guests.length
      ? () => showShortening(app, { title, payload, draftId: draft?.id })
      : undefined,
    exportPage: () => exportGame(title, payload, draft?.id),
  });
}

export function shareReplay(app: App, replay: Replay): void {
  const { score, answers } = replay;
  showSharing(app, {
    heading: t("Share your run"),
    title: answers !== undefined && score > answers
      ? t("I beat your {answers} with {score}", { answers, score })
      : t("Beat my run"),
    link: makeReplayLink(replay, appAddress()),
    file: textFile(makeReplayFile(replay)),
  });
}
