/** Answers with a page in the language that the reader's browser asks for. */

import type { VNode } from "preact";
import { type App, assetNames, hashedPath } from "../../build/mod.ts";
import {
  chooseLanguage,
  ENGLISH,
  fileOfLanguage,
  inLanguage,
  type Language,
  languagesAmong,
} from "../../languages/mod.ts";
import type { Context } from "../route.ts";

/** Browsers send a few. Any after this many are ignored. */
const MAX_WANTED = 20;

const languagesByApp = new WeakMap<App, ReadonlyMap<string, Language>>();

/** `page` is a function because its words are chosen as it is made. */
export function sendPage(
  app: App,
  context: Context,
  page: () => VNode,
  init?: ResponseInit,
): Response {
  const offered = languagesByApp.getOrInsertComputed(app, readLanguages);
  const wanted = tagsIn(context.req.headers.get("accept-language") ?? "");
  const chosen = offered.get(chooseLanguage(wanted, [...offered.keys()])) ?? ENGLISH;
  const response = inLanguage(chosen, () => context.render(page(), init));
  response.headers.append("vary", "accept-language");
  response.headers.set("content-language", chosen.tag);
  return response;
}

function readLanguages(app: App): Map<string, Language> {
  const read = (tag: string): Language =>
    JSON.parse(new TextDecoder().decode(app.get(hashedPath(app, fileOfLanguage(tag)))));
  const tags = languagesAmong(assetNames(app));
  return new Map(tags.map((tag) => [tag, tag === ENGLISH.tag ? ENGLISH : read(tag)]));
}

/** The most wanted first. `q=0` refuses one. */
function tagsIn(acceptLanguage: string): string[] {
  return acceptLanguage.split(",", MAX_WANTED)
    .map((item) => item.split(/;\s*q=/i))
    .map(([tag, weight = "1"]) => ({ tag: tag.trim(), weight: Number(weight) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}
