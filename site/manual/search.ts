/** Finds headings, API names and text in the manual. */
import { headingsOf, isElement, textOf } from "./headings.ts";
import { CONTENTS, type Manual, type Part, type Place } from "./page.ts";

const MAX_RESULTS = 40;
/** An excerpt's length, and how much of that comes before the match, in characters. */
const EXCERPT = { length: 140, lead: 40 };
/** The words that make a search into a question, as in "how do I play a sound". */
const STOP_WORDS = new Set(["a", "an", "can", "do", "does", "how", "i", "my", "the", "to", "what"]);

/** A heading, or one paragraph, item, row or listing beneath it. */
export interface Passage extends Place {
  readonly pageTitle: string;
  readonly heading: string;
  /** Empty for the heading itself. */
  readonly text: string;
  readonly isCode: boolean;
}

export interface SearchResult extends Passage {
  readonly excerpt: string;
}

export function passagesOf(manual: Manual): Passage[] {
  return Object.entries(manual).flatMap(([name, page]) => {
    if (!page || name === CONTENTS) return [];
    const headings = headingsOf(page);
    let section: Passage = {
      page: name,
      pageTitle: page.title,
      heading: "",
      text: "",
      isCode: false,
    };
    return page.content.flatMap((part) => {
      const anchor = headings.get(part)?.anchor;
      if (anchor !== undefined) return section = { ...section, anchor, heading: textOf(part) };
      const isCode = typeof part === "object" && "code" in part;
      return textsOf(part).map((text) => ({ ...section, text, isCode }));
    });
  });
}

function textsOf(part: Part): string[] {
  if (typeof part === "string") return [textOf(part)];
  if (isElement(part)) return part[0] === "ul" ? part.slice(1).map(textOf) : [textOf(part)];
  if ("rows" in part) return part.rows.slice(1).map((row) => row.map(textOf).join(" "));
  return ("items" in part ? part.items : [part]).map(textOf);
}

/** In lower case. Punctuation parts them, so `pen.circle(` finds `circle` under `Pen`. */
export function termsOf(query: string): string[] {
  const words = query.normalize("NFKC").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const terms = words.filter((word) => !STOP_WORDS.has(word));
  return terms.length ? terms : words;
}

/** The best passage of each section that has all the terms, the best first. */
export function searchManual(passages: readonly Passage[], query: string): SearchResult[] {
  const terms = termsOf(query);
  if (!terms.length) return [];
  const ranked = passages.map((passage) => ({ passage, score: scoreOf(passage, terms) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const best = new Map<string, Passage>();
  for (const passage of [...ranked.map(({ passage }) => passage), ...findSpread(passages, terms)]) {
    const section = sectionOf(passage);
    if (!best.has(section)) best.set(section, passage);
  }
  return [...best.values()].slice(0, MAX_RESULTS).map((passage) => {
    const shown = passage.text ? passage : passages[passages.indexOf(passage) + 1];
    const text = shown?.anchor === passage.anchor ? shown.text : "";
    return { ...passage, excerpt: excerptOf(text, terms) };
  });
}

function sectionOf({ page, anchor }: Place): string {
  return `${page}#${anchor}`;
}

/** The passages of each section that has all the terms between them. Those with most come first. */
function findSpread(passages: readonly Passage[], terms: readonly string[]): Passage[] {
  const matches = passages.map((passage) => {
    const text = (passage.text || passage.heading).toLowerCase();
    return { passage, found: terms.filter((term) => text.includes(term)) };
  }).filter(({ found }) => found.length);
  const bySection = new Map<string, Set<string>>();
  for (const { passage, found } of matches) {
    const section = sectionOf(passage);
    bySection.set(section, new Set([...bySection.get(section) ?? [], ...found]));
  }
  return matches.filter(({ passage }) =>
    bySection.get(sectionOf(passage))?.size === new Set(terms).size
  )
    .sort((a, b) => b.found.length - a.found.length)
    .map(({ passage }) => passage);
}

function scoreOf({ heading, text, isCode }: Passage, terms: readonly string[]): number {
  const [title, body] = [heading.toLowerCase(), text.toLowerCase()];
  if (!terms.every((term) => title.includes(term) || body.includes(term))) return 0;
  const words = termsOf(text || heading);
  const isWhole = terms.every((term) => words.includes(term));
  if (!text) return words.join() === terms.join() ? 9 : isWhole ? 7 : 5;
  if (!terms.some((term) => body.includes(term))) return 0;
  // A member of the API, such as `circle(x, y)` or `vy: number`.
  if (/^(\w+)\??[(:]/.exec(body)?.[1] === terms.at(-1)) return 8;
  if (isCode) return 1;
  return ` ${words.join(" ")} `.includes(` ${terms.join(" ")} `) ? 4 : isWhole ? 3 : 2;
}

function excerptOf(passage: string, terms: readonly string[]): string {
  const text = passage.replace(/\s+/g, " ");
  const found = terms.map((term) => text.toLowerCase().indexOf(term)).filter((at) => at >= 0);
  const first = found.length ? Math.min(...found) : 0;
  const from = first > EXCERPT.lead ? text.lastIndexOf(" ", first - EXCERPT.lead) + 1 : 0;
  const to = from + EXCERPT.length;
  return `${from ? "…" : ""}${text.slice(from, to)}${to < text.length ? "…" : ""}`;
}
