/** `--save FILE`: the saves that a run starts from, and that it leaves. */

import { constants, existsSync } from "node:fs";
import { access, mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { hasSave } from "../../../core/guest.ts";
import type { Plugin } from "../../../core/mod.ts";
import type { Saves } from "../../../core/saves.ts";
import {
  MAX_SAVE_FILE_BYTES,
  readSaveFile,
  SaveFileError,
  writeSaveFile,
} from "../../formats/mod.ts";
import { UsageError } from "../command.ts";
import { fileError, readStart } from "../files.ts";
import { printNotice } from "../output.ts";

export const SAVE_FLAG = {
  save: { value: "FILE", help: "Read plugins' saves from a JSON file, and write them back." },
} as const;

/** Refuses a file that cannot be read or written back, before a run is played for nothing. */
export async function loadSaves(path: string, plugins: readonly Plugin[]): Promise<Saves> {
  const saves = await read(path);
  await withTemporary(path, "", () => Promise.resolve());
  const names = plugins.filter(hasSave).map(({ name }) => name);
  if (!names.length) printNotice("dino: Warning: no plugin in this run has a save.");
  return Object.fromEntries(Object.entries(saves).filter(([name]) => names.includes(name)));
}

/** The file's other saves stay. It is replaced in one step, so it is never half written. */
export async function storeSaves(path: string, saves: Saves): Promise<void> {
  const before = await read(path);
  const text = writeSaveFile({ ...before, ...saves });
  // A file with nothing to change keeps its comments.
  if (existsSync(path) && text === writeSaveFile(before)) return;
  await withTemporary(path, text, rename);
}

async function read(path: string): Promise<Saves> {
  if (!existsSync(path)) return {};
  const refusal = (cause: string) =>
    new UsageError(`Cannot read the save file "${path}", so it is left as it is. ${cause}`);
  const found = await stat(path);
  if (!found.isFile()) {
    throw refusal(found.isDirectory() ? "It is a folder." : "It is not an ordinary file.");
  }
  try {
    return readSaveFile(await readStart("save file", path, MAX_SAVE_FILE_BYTES));
  } catch (error) {
    throw error instanceof SaveFileError ? refusal(error.message) : error;
  }
}

/** Writes the text beside the file, or beside what it links to, with the file's permissions. */
async function withTemporary(
  path: string,
  text: string,
  use: (temporary: string, target: string) => Promise<void>,
): Promise<void> {
  try {
    const exists = existsSync(path);
    if (exists) await access(path, constants.W_OK);
    else await mkdir(dirname(path), { recursive: true });
    const target = exists ? await realpath(path) : path;
    const mode = exists ? (await stat(target)).mode : undefined;
    const temporary = `${target}.${crypto.randomUUID()}.tmp`;
    try {
      await writeFile(temporary, text, { mode, flush: true });
      await use(temporary, target);
    } finally {
      await rm(temporary, { force: true });
    }
  } catch (error) {
    throw fileError(`write the save file "${path}"`, error);
  }
}
