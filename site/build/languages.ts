/** Each file in site/languages, as an asset that is fetched only by those who read that language. */

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { fileOfLanguage, idOfMessage, isPlain, type Language } from "../languages/mod.ts";
import { BuildError } from "./app.ts";
import { filesUnder } from "./folder.ts";
import { parsed } from "./messages.ts";

const FOLDER = "site/languages";

const FileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ machineMade: v.boolean(), messages: v.record(v.string(), v.string()) }),
);

/** As its file has it: each translation by its English text. */
export interface WrittenLanguage extends Language {
  readonly messages: Readonly<Record<string, string>>;
}

export function buildLanguages(root: string): [name: string, json: string][] {
  return readLanguages(root).map((
    each,
  ) => [fileOfLanguage(each.tag), JSON.stringify(parseLanguage(each))]);
}

/** A message that is left empty stays in English. */
export function parseLanguage(written: WrittenLanguage): Language {
  const file = `${FOLDER}/${written.tag}.json`;
  const messages = new Map<string, Language["messages"][string]>();
  for (const [english, text] of Object.entries(written.messages)) {
    if (!text) continue;
    const id = idOfMessage(english);
    if (messages.has(id)) {
      throw new BuildError(`${file}: "${english}" has another message's hash. Reword it.`);
    }
    messages.set(id, isPlain(text) ? text : parsed(text, file).parts);
  }
  return { ...written, messages: Object.fromEntries(messages) };
}

export function readLanguages(root: string): WrittenLanguage[] {
  return filesUnder(join(root, FOLDER)).filter((file) => file.endsWith(".json")).map((file) => {
    const tag = basename(file, ".json");
    if (!isTag(tag)) {
      throw new BuildError(
        `${FOLDER}/${file} must be named by its language's tag, as pt-BR.json is.`,
      );
    }
    const read = v.safeParse(FileSchema, readFileSync(join(root, FOLDER, file), "utf8"));
    if (read.success) return { tag, ...read.output };
    const [issue] = read.issues;
    throw new BuildError(
      `${FOLDER}/${file}: ${v.getDotPath(issue) ?? "the file"}: ${issue.message}`,
    );
  });
}

function isTag(text: string): boolean {
  try {
    return Intl.getCanonicalLocales(text)[0] === text;
  } catch {
    return false;
  }
}
