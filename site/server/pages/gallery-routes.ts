/** The routes of the gallery's pages, and how its failures become pages too. */

import type { App } from "../../build/mod.ts";
import { CHAT_CHARACTERS, makeLink, type SharePayload } from "../../formats/mod.ts";
import { describeRefusal, GalleryError } from "../../gallery/mod.ts";
import { t } from "../../languages/mod.ts";
import type { Gallery } from "../gallery/mod.ts";
import type { Context, Route } from "../route.ts";
import { entryPage } from "./entry.tsx";
import { galleryPage } from "./gallery.tsx";
import { sendPage } from "./language.ts";
import { entryPath } from "./listing.tsx";
import { errorPage, type Notice } from "./notice.tsx";
import { readReason, reportedPage, unsentPage } from "./report.tsx";
import { at, type ServedSite, siteOf } from "./site.ts";

/** A source longer than this is not worth packing to see whether its link is short enough. */
const LINKABLE_CHARACTERS = 10 * CHAT_CHARACTERS;

type Handler = (site: ServedSite, context: Context, id: string) => Response | Promise<Response>;

export function galleryRoutes(app: App, gallery: Gallery): Route[] {
  function route(method: Route["method"], path: string, handle: Handler): Route {
    async function handler(context: Context) {
      const site = siteOf(app, gallery, context);
      try {
        // A phone's keyboard may have capitalised a link that was typed.
        return await handle(site, context, context.params.id?.toLowerCase() ?? "");
      } catch (error) {
        if (!(error instanceof GalleryError)) throw error;
        const page = () => errorPage(site, error.status, wordingOf(error));
        return sendPage(app, context, page, headOf(error));
      }
    }
    return { method, path, handler };
  }

  return [
    route("GET", "/gallery", async (site, context) => {
      const query = context.url.searchParams;
      const page = await gallery.list(query);
      return sendPage(app, context, () => galleryPage(site, query, page));
    }),
    route("GET", "/p/:id", async (site, context, id) => {
      const entry = await gallery.get(id);
      return sendPage(app, context, () => entryPage(site, entry));
    }),
    route("GET", "/p/:id/play", async (site, context, id) => {
      const fragment = fragmentOf((await gallery.get(id)).parcel);
      // With no fragment the app fetches the entry, and counts the play itself.
      if (fragment && isPageView(context.req)) {
        await gallery.countPlay(id, context).catch(playAnyway);
      }
      return seeOther(at(site, `?from=${id}${fragment}`));
    }),
    route("POST", "/p/:id/report", async (site, context, id) => {
      const reason = await readReason(context.req);
      try {
        await gallery.report(id, reason, context);
      } catch (error) {
        if (!(error instanceof GalleryError) || isMissing(error)) throw error;
        const page = () => unsentPage({ site, listing: { id }, reason }, describeRefusal(error));
        return sendPage(app, context, page, headOf(error));
      }
      return seeOther(at(site, `${entryPath({ id })}/reported`));
    }),
    route(
      "GET",
      "/p/:id/reported",
      (site, context) => sendPage(app, context, () => reportedPage(site)),
    ),
  ];
}

/** Empty if it would be long, since proxies refuse a header of more than a few kilobytes. */
function fragmentOf(payload: SharePayload): string {
  if (JSON.stringify(payload).length > LINKABLE_CHARACTERS) return "";
  const fragment = makeLink(payload, "");
  return fragment.length > CHAT_CHARACTERS ? "" : fragment;
}

/** Not a link checker, nor a browser that is guessing what will be tapped. */
function isPageView({ method, headers }: Request): boolean {
  return method === "GET" && !headers.get("sec-purpose")?.includes("prefetch");
}

function playAnyway(error: unknown): void {
  if (!(error instanceof GalleryError)) throw error;
}

function seeOther(location: string): Response {
  return new Response(null, { status: 303, headers: { location, "cache-control": "no-store" } });
}

function isMissing({ code }: GalleryError): boolean {
  return code === "not-found" || code === "gone";
}

function wordingOf(error: GalleryError): Partial<Notice> {
  if (error.status >= 500) return {};
  const onward = { path: "gallery", label: t("See the gallery") };
  if (error.code !== "not-found") return { text: describeRefusal(error), onward };
  return { title: t("No such plugin"), text: t("Part of its link may be missing."), onward };
}

function headOf({ status, details: { retryAfterSeconds } }: GalleryError): ResponseInit {
  const headers = new Headers({ "cache-control": "no-store" });
  if (retryAfterSeconds) headers.set("retry-after", String(retryAfterSeconds));
  return { status, headers };
}
