/** `--record FILE`: writes a run's replay. */

import { existsSync } from "node:fs";
import { appendFile, mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { makeReplay, type PlayedRun } from "../../../core/replay/mod.ts";
import { makeReplayFile } from "../../formats/mod.ts";
import { fileError } from "../files.ts";

export async function record(path: string, run: PlayedRun): Promise<void> {
  const { text } = makeReplayFile(makeReplay(run));
  await writing(path, () => writeFile(path, text));
}

/** Refuses a path before a run is played for nothing. A file that is there is left as it is. */
export async function assertWritable(path: string): Promise<void> {
  const isNew = !existsSync(path);
  await writing(path, () => appendFile(path, ""));
  if (isNew) await rm(path);
}

async function writing(path: string, write: () => Promise<void>): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await write();
  } catch (error) {
    throw fileError(`write the replay "${path}"`, error);
  }
}
