/** The gallery itself: the rules about who may do what, over a store. */
import type { App } from "../../build/mod.ts";
import { GalleryError } from "../../gallery/mod.ts";
import { type Checker, createChecker } from "./checker.ts";
import { isId } from "./content-id.ts";
import { find, listingOf, payloadOf, showEntry } from "./entries.ts";
import { addExamples, exampleThumbnail } from "./examples.ts";
import type { Gallery, Moderation } from "./gallery.ts";
import { readQuery, readReason, readSubmission } from "./inputs.ts";
import { findOwn, publish } from "./publishing.ts";
import { createLimiter } from "./rates.ts";
import { isSame, ownerOf } from "./secrets.ts";
import type { GallerySettings } from "./settings.ts";
import { BadCursor, NewerSchema, openStore, StoreUnavailable } from "./store/mod.ts";
import { networkOf, siteRootOf } from "./visitors.ts";

const MAX_REPORTS = 500;
const RETRY_AFTER_SECONDS = 10;

export interface GalleryOptions extends GallerySettings {
  /** The sandbox's files and the examples come from it. */
  readonly app: App;
  readonly dataDir: string;
  /** How long one plugin's check may take. Default: two minutes. */
  readonly checkMs?: number;
  /** Default: one that checks each plugin in the sandbox. */
  readonly checker?: Checker;
  /** Told why the database cannot be used, once for each outage. Default: `console.error`. */
  readonly onOutage?: (message: string) => void;
}

/** It opens even if the database is down, and works from when that is back. */
export function openGallery(options: GalleryOptions): Gallery {
  const { app, dataDir, databaseUrl, operatorToken, onOutage = console.error } = options;
  const store = openStore({ dataDir, databaseUrl });
  const limiter = createLimiter(store, options);
  const checker = options.checker ?? createChecker(app, options.checkMs);
  /** The submissions that the checker has, each with the hash of its secret. */
  const sendings = new Set<{ readonly id: string; readonly owner?: string }>();
  let addingExamples: Promise<void> | undefined;
  let down = false;

  /** Makes a call that waits for the examples, and tells the store's failures as the gallery's. */
  function withStore<Args extends unknown[], Result>(work: (...args: Args) => Promise<Result>) {
    return async (...args: Args): Promise<Result> => {
      try {
        await (addingExamples ??= addExamples(store, app).catch((error) => {
          addingExamples = undefined;
          throw error;
        }));
        const result = await work(...args);
        down = false;
        return result;
      } catch (error) {
        if (error instanceof BadCursor) throw new GalleryError("bad-request", error.message);
        if (!(error instanceof StoreUnavailable || error instanceof NewerSchema)) throw error;
        // The cause may name a path or a host, so only the operator is told it.
        if (!down) onOutage(error.message);
        down = true;
        const message = "The gallery is unavailable just now. Try again soon.";
        throw new GalleryError("unavailable", message, { retryAfterSeconds: RETRY_AFTER_SECONDS });
      }
    };
  }

  /** Fails with the reason why the store has just passed over this id. */
  async function explainAbsence(id: string): Promise<never> {
    payloadOf(await find(store, id));
    throw new GalleryError("not-found", "That is not in this gallery.");
  }

  const moderation: Moderation = {
    reports: withStore(async () =>
      (await store.reports(MAX_REPORTS)).map(({ id, title, reason, reportedAt }) => (
        { id, title, reason, reportedAt: new Date(reportedAt).toISOString() }
      ))
    ),
    setHidden: withStore(async (id, hidden) => {
      await store.setHidden((await find(store, id)).id, hidden);
    }),
  };

  return {
    list: withStore(async (query) => {
      const { entries, next } = await store.list(readQuery(query));
      return { plugins: entries.map(listingOf), next };
    }),
    get: withStore((id) => showEntry(store, id)),
    thumbnail: withStore(async (id) => {
      const stored = isId(id) && await store.thumbnail(id) || await explainAbsence(id);
      if (stored.length > 0) return stored;
      return exampleThumbnail((await find(store, id)).name) ?? explainAbsence(id);
    }),
    publicUrl: (visitor) => siteRootOf(visitor, options),

    publish: withStore(async (read, visitor) => {
      await limiter.spend("publish", visitor);
      const sender = networkOf(visitor, options);
      const site = siteRootOf(visitor, options);
      const submission = readSubmission(await read());
      async function check(id: string) {
        const secret = submission.secret ?? submission.replaces?.secret;
        const sending = { id, owner: secret && ownerOf(secret).hash };
        sendings.add(sending);
        try {
          return await checker.check(id, submission.parcel, sender);
        } finally {
          sendings.delete(sending);
        }
      }
      const receipt = await publish(store, submission, check);
      return { ...receipt, link: `${site}p/${receipt.id}` };
    }),
    placeOf(secret) {
      const { hash } = ownerOf(secret);
      const latest = [...sendings].findLast(({ owner }) => owner === hash);
      return latest && checker.placeOf(latest.id);
    },
    copies: withStore(async (secret, visitor) => {
      await limiter.spend("lookup", visitor);
      const site = siteRootOf(visitor, options);
      return (await store.owned(ownerOf(secret))).map((copy) => ({
        ...copy,
        link: `${site}p/${copy.id}`,
        publishedAt: new Date(copy.publishedAt).toISOString(),
      }));
    }),
    withdraw: withStore(async (id, secret, visitor) => {
      await limiter.spend("withdraw", visitor);
      await store.withdraw((await findOwn(store, id, secret)).id);
    }),
    countPlay: withStore(async (id, visitor) => {
      if (!isId(id)) return explainAbsence(id);
      const counts = await limiter.allows("play", visitor) &&
        await limiter.allows("playOne", visitor, id);
      if (counts && !await store.countPlay(id)) await explainAbsence(id);
    }),
    report: withStore(async (id, reason, visitor) => {
      const report = { id, reason: readReason(reason), reportedAt: Date.now() };
      await limiter.spend("report", visitor);
      if (!isId(id) || !await store.report(report)) await explainAbsence(id);
    }),
    moderate: withStore(async (token, visitor) => {
      if (!operatorToken) {
        throw new GalleryError("forbidden", "Nobody can moderate: DINO_OPERATOR_TOKEN is not set.");
      }
      await limiter.spend("moderate", visitor);
      if (isSame(token, operatorToken)) return moderation;
      throw new GalleryError("forbidden", "That is not the operator's token.");
    }),

    // A failure here comes again at the first call, which has someone to tell.
    ready: withStore(() => Promise.resolve())().catch(() => {}),
    async close() {
      await Promise.allSettled([addingExamples, checker.close()]);
      await store.close();
    },
  };
}
