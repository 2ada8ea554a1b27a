/** A draft's name, which lives in its source, and the new name and credit that a remix gets. */
import { MAX_NAME_LENGTH } from "../../../../core/sandbox/mod.ts";
import { truncate } from "../../../../core/text.ts";
import { slugify } from "../../../formats/mod.ts";
import { readField, removeField, writeField } from "./manifest-text.ts";

const NAME = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
/** This leaves room for a suffix within a plugin's own limit. */
export const MAX_TYPED_NAME_CHARACTERS = 40;
const MAX_CREDIT_CHARACTERS = 100;

export interface Original {
  readonly name: string;
  readonly author?: string;
}

export function nameIn(source: string): string | undefined {
  const name = readField(source, "name") ?? "";
  return name.length <= MAX_NAME_LENGTH && NAME.test(name) ? name : undefined;
}

export function titleOfDraft({ name, source }: { name: string; source: string }): string {
  return oneLine(readField(source, "title") ?? "") || name;
}

/** What someone typed, as a plugin's name. It is empty if there is no letter to start from. */
export function toName(words: string): string {
  const fromLetter = slugify(words).replace(/^[^a-z]+/, "");
  return fromLetter.slice(0, MAX_TYPED_NAME_CHARACTERS).replace(/-$/, "");
}

export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  if (!taken.has(wanted)) return wanted;
  const stem = toName(wanted.replace(/-\d+$/, ""));
  let count = 2;
  while (taken.has(`${stem}-${count}`)) count++;
  return `${stem}-${count}`;
}

/** Menus show the title, so it changes too, or two plugins would look like one. */
export function withName(source: string, name: string, title = titleFor(name)): string {
  const named = writeField(source, "name", name);
  return readField(named, "title") === undefined ? named : writeField(named, "title", title);
}

/** A copy under a numbered name, such as `hop-2`, keeps its title and adds that number. */
export function withNumberedName(source: string, name: string): string {
  const numberOf = (text = "") => /-(\d+)$/.exec(text)?.[1];
  const title = readField(source, "title") ?? "";
  const old = ` ${numberOf(nameIn(source))}`;
  const stem = title.endsWith(old) ? title.slice(0, -old.length) : title;
  return withName(source, name, stem ? `${stem} ${numberOf(name)}` : undefined);
}

export function remixName({ name }: Original): string {
  return `${toName(name.replace(/-remix(-\d+)?$/, "")) || "my"}-remix`;
}

/** Moves the author from the manifest to a comment, above those of any earlier remixes. */
export function withCredit(source: string, original: Original): string {
  const author = oneLine(original.author ?? readField(source, "author") ?? "");
  const credit = `// Remixed from ${oneLine(original.name)}${author && ` by ${author}`}.`;
  return `${credit}\n${removeField(source, "author")}`;
}

function titleFor(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/** Only a line's end can close a `//` comment, and an invisible control could disguise one. */
function oneLine(text: string): string {
  const visible = text.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ").trim();
  return truncate(visible, MAX_CREDIT_CHARACTERS);
}
