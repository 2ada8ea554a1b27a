/**
 * The pages round the game, rendered on the server: about, the manual, the gallery and errors.
 * None has a script. Their styles are static/page.css.
 * @module
 */

import type { App } from "../../build/mod.ts";
import { CONTENTS } from "../../manual/mod.ts";
import { t } from "../../languages/mod.ts";
import type { Gallery } from "../gallery/mod.ts";
import type { Route } from "../route.ts";
import { SECURITY_HEADERS } from "../security.ts";
import { aboutPage } from "./about.tsx";
import { galleryRoutes } from "./gallery-routes.ts";
import { sendPage } from "./language.ts";
import { manualPages } from "./manual.tsx";
import { errorPage } from "./notice.tsx";
import { siteOf } from "./site.ts";

export { notFoundPage } from "./not-found.tsx";
export { renderPage } from "./render.ts";

export { errorPage, sendPage, siteOf };

const POLICY = "content-security-policy";
/** The manual's pictures are inside its pages. */
const MANUAL_HEADERS = { [POLICY]: `${SECURITY_HEADERS[POLICY]}; img-src 'self' data:` };

export function pageRoutes(app: App, gallery?: Gallery): Route[] {
  const about: Route["handler"] = (context) =>
    sendPage(app, context, () => aboutPage(siteOf(app, gallery, context)));

  const manualPage = manualPages();
  const manual: Route["handler"] = (context) => {
    const site = siteOf(app, gallery, context);
    const page = manualPage(site, context.params.page?.replace(/\.md$/, "") ?? CONTENTS);
    // The manual is in English alone.
    if (page) return context.render(page, { headers: MANUAL_HEADERS });
    const notFound = () =>
      errorPage(site, 404, { onward: { path: "docs", label: t("The manual's contents") } });
    return sendPage(app, context, notFound, { status: 404 });
  };

  return [
    { method: "GET", path: "/about", handler: about },
    { method: "GET", path: "/docs", handler: manual },
    { method: "GET", path: "/docs/:page", handler: manual },
    ...gallery ? galleryRoutes(app, gallery) : [],
  ];
}
