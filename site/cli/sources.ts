/** Reads FILE|LINK arguments into guests. */

import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { groupFiles, isDataFile } from "../../core/data-files.ts";
import { codeOf, type Guest } from "../../core/guest.ts";
import { PLUGINS } from "../../plugins/mod.ts";
import {
  decodeSource,
  hasLink,
  MAX_PAYLOAD_BYTES,
  readLink,
  readPluginFile,
  ShareError,
  type SharePayload,
  unwrapMessage,
} from "../formats/mod.ts";
import { describeGuests } from "../session/mod.ts";
import { UsageError } from "./command.ts";
import { readStart } from "./files.ts";
import { openSandbox } from "./sandbox.ts";

/** The most that a shared file can take, in UTF-16. */
const MAX_FILE_BYTES = 4 * MAX_PAYLOAD_BYTES;
/** Only a script in the same folder, so no plugin can have any other file read on its behalf. */
const IMPORT = /\b(?:from|import)\s*\(?\s*["']\.\/(\w[\w.-]*\.m?[jt]s)["']/g;
const ADDRESS = /^https?:\/\//i;

export interface Sources extends SharePayload {
  /** The plugins beside the guests that they seem to import. The sandbox knows which they really do. */
  readonly library: readonly Guest[];
}

/** The sources as they are shared: each guest, after each file that it really imports. */
export async function payloadOfSources({ library, ...payload }: Sources): Promise<SharePayload> {
  const { all } = await describeGuests(payload.guests, library, openSandbox);
  return { ...payload, guests: all.map(({ guest }) => guest) };
}

/** Whether an argument is a file or a link, and not the name of a built-in plugin. */
export function isSource(argument: string): boolean {
  if (Object.hasOwn(PLUGINS, argument)) return false;
  return /[./\\#]/.test(argument) || hasLink(argument) || existsSync(argument);
}

/** Where two of them set the game, the seed or a plugin's tuning, the later one wins. */
export async function readSources(args: readonly string[]): Promise<Sources> {
  let all: Sources = { guests: [], library: [] };
  for (const argument of args) {
    const next = await readSource(argument);
    all = {
      guests: [...all.guests, ...next.guests],
      library: [...all.library, ...next.library],
      game: next.game ?? all.game,
      builtIn: next.builtIn ?? all.builtIn,
      seed: next.seed ?? all.seed,
      tuning: next.tuning ? { ...all.tuning, ...next.tuning } : all.tuning,
    };
  }
  const guests = groupFiles(distinct(all.guests));
  return { ...all, guests, library: distinct([...guests, ...all.library]).slice(guests.length) };
}

/** Whether an argument is meant as a link, whole or not. A file of that name comes first. */
export function isLink(argument: string): boolean {
  return !existsSync(argument) && (hasLink(argument) || ADDRESS.test(argument));
}

async function readSource(argument: string): Promise<Sources> {
  try {
    if (isLink(argument)) return { ...readLink(argument), library: [] };
    const bytes = await readStart("plugin", argument, MAX_FILE_BYTES);
    const payload = readPluginFile(bytes, basename(argument));
    // What was shared carries all that it needs, and has no claim on the files around it.
    const { text } = unwrapMessage(decodeSource(bytes) ?? "");
    const own = payload.guests.find(({ source }) => source === text);
    if (!own) return { ...payload, library: [] };
    const beside = await readImports(own, dirname(argument));
    const library = groupFiles(beside).filter(({ source }) => !isDataFile(source));
    return { ...payload, guests: groupFiles([own], beside), library };
  } catch (error) {
    if (!(error instanceof ShareError)) throw error;
    throw new UsageError(isLink(argument) ? error.message : `${argument}: ${error.message}`);
  }
}

/** An import that has no file is left for the sandbox to report, as it may be in a comment. */
async function readImports(first: Guest, folder: string): Promise<Guest[]> {
  const found = new Map([[first.file, first]]);
  for (const { source } of found.values()) {
    for (const [, file] of source.matchAll(IMPORT)) {
      const path = join(folder, file);
      if (found.has(file) || !existsSync(path)) continue;
      const bytes = await readStart("import", path, MAX_PAYLOAD_BYTES);
      const text = bytes.length > MAX_PAYLOAD_BYTES ? undefined : decodeSource(bytes);
      if (text === undefined) {
        throw new UsageError(`${path}: This is not text, or is over ${MAX_PAYLOAD_BYTES} bytes.`);
      }
      found.set(file, { file, source: unwrapMessage(text).text });
    }
  }
  return [...found.values()].slice(1);
}

function distinct(guests: readonly Guest[]): Guest[] {
  const byFile = new Map<string, Guest>();
  for (const guest of guests) {
    const earlier = byFile.get(guest.file) ?? guest;
    if (codeOf(earlier) !== codeOf(guest)) {
      throw new UsageError(`Two different files are called "${guest.file}". Rename one.`);
    }
    byFile.set(guest.file, earlier);
  }
  return [...byFile.values()];
}
