/**
 * The API reference says much that the editor's `api.json` says too. So `manual.json` cites each
 * such passage, by its distance from the one cited before, and the words are shipped once.
 */
import type { ApiJson } from "../workshop/language/mod.ts";
import type { Manual, Part } from "./page.ts";

/** The text of `manual.json`. A passage is cited only if reading it back gives just the same. */
export function writeManual(manual: Manual, api: ApiJson): string {
  const numbers = new Map(passagesOf(api).map((part, index) => [JSON.stringify(part), index]));
  let last = 0;
  return JSON.stringify(manual, (_, value) => {
    const number = Array.isArray(value) ? numbers.get(JSON.stringify(value)) : undefined;
    if (number === undefined) return value;
    const cite = number - last;
    last = number;
    return { cite };
  });
}

export function readManual(text: string, api: ApiJson): Manual {
  const passages = passagesOf(api);
  let last = 0;
  return JSON.parse(
    text,
    (_, value) => value?.cite === undefined ? value : passages[last += value.cite],
  );
}

/** Each way in which the reference might show a declaration or its comment. */
function passagesOf({ shapes }: ApiJson): Part[] {
  return shapes.flatMap(({ doc, members = [] }) => [
    ...paragraphs(doc),
    ...members.flatMap(({ name, signature, doc = "" }) => {
      const declaration = `\`${name}${signature}\``;
      const [help] = doc.split(" Range: ");
      return [
        element("li", `${declaration} ${doc}`),
        ...paragraphs(`${declaration}\n\n${doc}`),
        ...help === doc ? [] : [["td", { class: "prose" }, ...words(help)] satisfies Part],
      ];
    }),
  ]);
}

function paragraphs(text = ""): Part[] {
  return text.split("\n\n").filter(Boolean).map((paragraph) => element("p", paragraph));
}

function element(tag: string, text: string): Part {
  return [tag, null, ...words(text)];
}

/** A line of a comment, in which backticks mark code. */
function words(text: string): Part[] {
  return text.replace(/\s+/g, " ").trim().split("`")
    .map((piece, index): Part => index % 2 ? ["code", null, piece] : piece)
    .filter(Boolean);
}
