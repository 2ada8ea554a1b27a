/** What a page needs to know of the host that shows it. */

import type { App } from "../../build/mod.ts";
import type { Gallery, Visitor } from "../gallery/mod.ts";

export interface Site {
  readonly app: App;
  readonly gallery?: Gallery;
  /** The site's path as the world sees it, with a slash at each end. Default: `/`. */
  readonly base?: string;
  /** A static host has only the app, so there is no other page to link to. */
  readonly appOnly?: boolean;
}

/** A site that is answering a request, and so knows its own address. */
export interface ServedSite extends Site {
  /** Absolute, and ending in a slash. */
  readonly home: string;
}

export function siteOf(app: App, gallery: Gallery | undefined, visitor: Visitor): ServedSite {
  const home = new URL(gallery?.publicUrl(visitor) ?? "/", visitor.url);
  return { app, gallery, base: home.pathname, home: home.href };
}

/** The address of something on the site, fit for a page at any depth. */
export function at({ base = "/" }: Site, path = ""): string {
  return base + path;
}
