/**
 * The manual and the plugin API as data, and how to show them. The build writes the data, and the
 * app and the server's pages read it. The manual's own text is in `site/docs`.
 * @module
 */
export {
  type Api,
  type ApiJson,
  linkApi,
  type Member,
  type MemberOf,
  memberOf,
  namesIn,
  type Shape,
  type ShapeOf,
} from "./api.ts";
export { createAnchors } from "./headings.ts";
export { highlight } from "./highlight.tsx";
export { describeKnob, describeRange } from "./knobs.ts";
export { CONTENTS, type Manual, type Page, type Part, type Place } from "./page.ts";
export { renderPage } from "./render.tsx";
export { passagesOf, searchManual, type SearchResult, termsOf } from "./search.ts";
