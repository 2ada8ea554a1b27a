/** Checks a stranger's payload as `dino check` does, in the sandbox's workers, and draws its thumbnail. */
import { filesOf } from "../../../core/guest.ts";
import type { Plugin } from "../../../core/mod.ts";
import {
  createSandbox,
  readSandboxFiles,
  type Sandbox,
  type SandboxFiles,
} from "../../../core/sandbox/mod.ts";
import { type App, HASHED_FOLDER, hashedPath } from "../../build/mod.ts";
import { checkPayload } from "../../checks/mod.ts";
import type { SharePayload } from "../../formats/mod.ts";
import { GalleryError, type Problem } from "../../gallery/mod.ts";
import { createQueue, type Ticket } from "./queue.ts";
import type { NewEntry } from "./store/mod.ts";
import { renderThumbnail } from "./thumbnail.ts";

/** One address may have 50 plugins here. A usual check takes a fraction of the first turn. */
const QUEUE = { lanes: 2, capacity: 100, firstTurnMs: 5000 };
/** The sandbox bounds each tick. This bounds a plugin that stays just under that for thousands. */
const CHECK_MS = 120_000;

export type CheckedEntry = Pick<
  NewEntry,
  "name" | "title" | "description" | "author" | "game" | "thumbnail"
>;

export interface Checker {
  /** Fails with `refused` or `busy`. Callers with the same id share one check. */
  check(id: string, payload: SharePayload, sender: string): Promise<CheckedEntry>;
  /** Where a check is in the queue, as a ticket says it. Undefined if it is not there. */
  placeOf(id: string): number | undefined;
  /** Fails each check that is under way or waiting, and resolves when all have ended. */
  close(): Promise<void>;
}

export function createChecker(app: App, checkMs = CHECK_MS): Checker {
  const enqueue = createQueue(QUEUE);
  const underWay = new Map<string, Ticket<CheckedEntry>>();
  const closing = new AbortController();
  let sandboxFiles: Promise<SandboxFiles> | undefined;

  async function checkInNewSandbox(
    payload: SharePayload,
    interrupted: AbortSignal,
  ): Promise<CheckedEntry> {
    const read = (name: string) =>
      Promise.resolve(app.get(`${HASHED_FOLDER}/${name}`) ?? app.get(hashedPath(app, name))!);
    const loaded = await (sandboxFiles ??= readSandboxFiles(read));
    const overrun = new AbortController();
    const stop = AbortSignal.any([closing.signal, overrun.signal, interrupted]);
    stop.throwIfAborted();
    // A sandbox of its own, since closing it is what ends a check at any stage.
    const sandbox = createSandbox(() => Promise.resolve(loaded), { keepSpare: false });
    const message = `It is too slow: checking it took over ${checkMs / 1000} s.`;
    const timer = setTimeout(() => overrun.abort(refusal([{ message }])), checkMs);
    stop.addEventListener("abort", sandbox.close);
    try {
      const checked = await checkAndDescribe(payload, sandbox);
      stop.throwIfAborted();
      return checked;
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
    async check(id, payload, sender) {
      const shared = underWay.get(id);
      if (shared) return shared.result;
      const ticket = enqueue(sender, (interrupted) => checkInNewSandbox(payload, interrupted));
      underWay.set(id, ticket);
      return await ticket.result.finally(() => underWay.delete(id));
    },
    placeOf: (id) => underWay.get(id)?.place(),
    async close() {
      closing.abort(new GalleryError("unavailable", "The server is stopping. Try again soon."));
      await Promise.allSettled([...underWay.values()].map(({ result }) => result));
    },
  };
}

export function metadataOf({ name, title, description = "", author = "" }: Plugin) {
  return { name, title: title?.trim() || name, description, author };
}

async function checkAndDescribe(payload: SharePayload, sandbox: Sandbox): Promise<CheckedEntry> {
  const refuse = (messages: readonly string[]) =>
    refusal(messages.map((message) => problemIn(message, payload)));
  const result = await checkPayload(sandbox, payload);
  if (!result.passed) throw refuse(result.problems);
  const { mix, setup, guests } = result;

  const thumbnail = await renderThumbnail(mix, () => sandbox)
    .catch((error: Error) => Promise.reject(refuse([error.message])));
  return { ...metadataOf(guests[guests.length - 1]), game: setup.game.name, thumbnail };
}

function problemIn(message: string, { guests }: SharePayload): Problem {
  for (const [, file, line] of message.matchAll(/(\w[\w.-]{0,99}):(\d{1,9})/g)) {
    if (guests.flatMap(filesOf).some((each) => each.file === file)) {
      return { message, file, line: Number(line) };
    }
  }
  return { message };
}

function refusal(problems: readonly Problem[]): GalleryError {
  const message = `The gallery refused this plugin. ${problems[0].message}`;
  return new GalleryError("refused", message, { problems });
}
