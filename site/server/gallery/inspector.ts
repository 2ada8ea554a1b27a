/** Checks a stranger's parcel as `dino check` does, in the sandbox's workers, and photographs it. */
import { crc32 } from "node:zlib";
import { NO_INPUT } from "../../../core/kernel/input.ts";
import type { Plugin } from "../../../core/plugin.ts";
import { createSandbox, readSandboxFiles, type Sandbox } from "../../../core/sandbox/mod.ts";
import type { SandboxFiles } from "../../../core/sandbox/protocol.ts";
import type { SharePayload } from "../../../site/formats/share/mod.ts";
import { type App, HASHED_FOLDER, hashedPath } from "../../build/app.ts";
import { GalleryError, type Problem } from "../../gallery/mod.ts";
import { checkPayload } from "../../checks/mod.ts";
import { launch } from "../../session/mod.ts";
import { idOf } from "./address.ts";
import { createQueue } from "./queue.ts";
import type { NewEntry } from "./store/mod.ts";
import { photograph } from "./thumbnail/mod.ts";

/** A wait and a check together end before a client gives up. */
const QUEUE = { lanes: 2, maxWaiting: 32, maxWaitMs: 150_000 };
/** The sandbox bounds each tick. This bounds a plugin that stays just under that for thousands. */
const CHECK_MS = 120_000;

export type Inspected = Pick<
  NewEntry,
  "name" | "title" | "description" | "author" | "game" | "thumbnail"
>;

export interface Inspector {
  /** Fails with `refused` or `busy`. Callers with the same id share one inspection. */
  inspect(id: string, parcel: SharePayload, sender: string): Promise<Inspected>;
  /** Fails each inspection that is under way or waiting, and resolves when all have ended. */
  close(): Promise<void>;
}

export function createInspector(app: App, checkMs = CHECK_MS): Inspector {
  const enqueue = createQueue(QUEUE);
  const underWay = new Map<string, Promise<Inspected>>();
  const closing = new AbortController();
  let sandboxFiles: Promise<SandboxFiles> | undefined;

  async function inspectAlone(parcel: SharePayload): Promise<Inspected> {
    const read = (name: string) =>
      Promise.resolve(app.get(`${HASHED_FOLDER}/${name}`) ?? app.get(hashedPath(app, name))!);
    const loaded = await (sandboxFiles ??= readSandboxFiles(read));
    closing.signal.throwIfAborted();
    // A sandbox of its own, since closing it is what ends a check at any stage.
    const sandbox = createSandbox(() => Promise.resolve(loaded), { keepSpare: false });
    const overrun = new AbortController();
    const stop = AbortSignal.any([closing.signal, overrun.signal]);
    const message = `It is too slow: checking it took over ${checkMs / 1000} s.`;
    const timer = setTimeout(() => overrun.abort(refusal([{ message }])), checkMs);
    stop.addEventListener("abort", sandbox.close);
    try {
      const inspected = await examine(parcel, sandbox);
      stop.throwIfAborted();
      return inspected;
    } catch (error) {
      stop.throwIfAborted();
      throw error;
    } finally {
      clearTimeout(timer);
      stop.removeEventListener("abort", sandbox.close);
      sandbox.close();
    }
  }

  return {
    inspect(id, parcel, sender) {
      const inspection = underWay.get(id) ??
        enqueue(sender, () => inspectAlone(parcel)).finally(() => underWay.delete(id));
      underWay.set(id, inspection);
      return inspection;
    },
    async close() {
      closing.abort(new GalleryError("unavailable", "The server is stopping. Try again soon."));
      await Promise.allSettled(underWay.values());
    },
  };
}

export function wordsOf({ name, title, description = "", author = "" }: Plugin) {
  return { name, title: title?.trim() || name, description, author };
}

async function examine(parcel: SharePayload, sandbox: Sandbox): Promise<Inspected> {
  const refuse = (messages: readonly string[]) =>
    refusal(messages.map((message) => problemIn(message, parcel)));
  const result = await checkPayload(sandbox, parcel);
  if (!result.passed) throw refuse(result.problems);
  const { setup, guests } = result;

  // A course of its own, or each mod that draws nothing would have the same picture.
  const seed = parcel.seed ?? crc32(idOf(parcel));
  const run = await launch({ ...setup, seed }, () => sandbox, { sandboxed: true })
    .catch((error: Error) => Promise.reject(refuse([error.message])));
  run.useBot();
  const thumbnail = await photograph(run, { sample: () => NO_INPUT }, setup.plugins, guests);
  return { ...wordsOf(guests[guests.length - 1]), game: setup.game.name, thumbnail };
}

function problemIn(message: string, { guests }: SharePayload): Problem {
  for (const [, file, line] of message.matchAll(/(\w[\w.-]{0,99}):(\d{1,9})/g)) {
    if (guests.some((guest) => guest.file === file)) return { message, file, line: Number(line) };
  }
  return { message };
}

function refusal(problems: readonly Problem[]): GalleryError {
  const message = `The gallery refused this plugin. ${problems[0].message}`;
  return new GalleryError("refused", message, { problems });
}
