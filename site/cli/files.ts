/** The user's files: where they are, and what to say when one cannot be used. */

import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { UsageError } from "./command.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EEXIST: "it exists already",
  EROFS: "the disk is read-only",
};

/** `deno task` moves to the project's root, and leaves the folder that it came from in INIT_CWD. */
export function returnToUsersFolder(): void {
  const folder = Deno.env.get("INIT_CWD");
  const root = resolve(fileURLToPath(new URL("../../", import.meta.url)));
  // Anywhere else, the variable was inherited from some outer task, and is not about this command.
  if (folder && Deno.cwd() === root) Deno.chdir(folder);
}

/** Reads one byte past the limit, which is enough to refuse a huge file without loading it. */
export async function readStart(what: string, path: string, limitBytes: number) {
  try {
    return await buffer(createReadStream(path, { end: limitBytes }));
  } catch (error) {
    throw fileError(`read the ${what} "${path}"`, error);
  }
}

/** Puts a file system's error in the user's terms. */
export function fileError(attempt: string, error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const reason = REASONS["code" in error ? `${error.code}` : ""] ?? error.message;
  return new UsageError(`Cannot ${attempt}: ${reason}.`);
}
