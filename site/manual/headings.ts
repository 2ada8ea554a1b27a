/** A page's headings, their anchors, and the plain words of any part. */
import type { Element, Page, Part } from "./page.ts";

export interface Heading {
  readonly depth: number;
  readonly anchor: string;
  readonly label: readonly Part[];
}

/** Names a page's headings in turn. The anchors are GitHub's, so links work in the repository too. */
export function createAnchors(): (words: string) => string {
  const uses = new Map<string, number>();
  return (words) => {
    const slug = words.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "").replace(/ /g, "-");
    const earlier = uses.get(slug) ?? 0;
    uses.set(slug, earlier + 1);
    return earlier ? `${slug}-${earlier}` : slug;
  };
}

/** Each by the part that it is, in order. */
export function headingsOf({ content }: Page): Map<Part, Heading> {
  const anchorFor = createAnchors();
  const headings = new Map<Part, Heading>();
  for (const part of content.filter(isElement)) {
    const [tag, ...label] = part;
    const depth = Number(/^h(\d)$/.exec(tag)?.[1]);
    if (depth) headings.set(part, { depth, label, anchor: anchorFor(textOf(part)) });
  }
  return headings;
}

export function isElement(part: Part): part is Element {
  return Array.isArray(part);
}

export function textOf(part: Part): string {
  if (typeof part === "string") return part.replaceAll("`", "");
  if (isElement(part)) {
    const [tag, ...children] = part;
    return children.map(textOf).join(tag === "ul" ? " " : "");
  }
  if ("label" in part) return part.label.map(textOf).join("");
  if ("rows" in part) return part.rows.flat().map(textOf).join(" ");
  if ("items" in part) return part.items.map(textOf).join(" ");
  if ("code" in part) return part.code;
  return "alt" in part ? part.alt : part.verbatim;
}
