/** Calls a gallery's JSON API. Each answer is checked, and each failure is a `GalleryError`. */
import * as v from "valibot";
import { checkReceived } from "../formats/mod.ts";
import { t } from "../languages/mod.ts";
import { GalleryError, STATUSES } from "./error.ts";
import { describeRefusal } from "./refusal.ts";
import {
  API_PATH,
  type Copy,
  type Entry,
  type Page,
  type Receipt,
  type Search,
  type Submission,
} from "./wire.ts";

const PATIENCE_MS = 20_000;
/** A plugin may wait its turn in the server's queue, and is then played for some seconds. */
export const PUBLISHING_PATIENCE_MS = 300_000;
const PLACE_POLL_MS = 1000;

const Id = v.pipe(v.string(), v.regex(/^[a-z\d]{1,64}$/));
const Link = v.pipe(v.string(), v.regex(/^https?:\/\/[!-~]+$/));
const ListingSchema = v.object({
  id: Id,
  name: v.string(),
  title: v.string(),
  description: v.string(),
  author: v.string(),
  game: v.string(),
  plays: v.number(),
  publishedAt: v.string(),
});
const PageSchema = v.object({ plugins: v.array(ListingSchema), next: v.nullable(v.string()) });
const EntrySchema = v.object({
  ...ListingSchema.entries,
  parcel: v.pipe(v.unknown(), v.transform((value) => checkReceived(value, "link"))),
  remixOf: v.nullable(ListingSchema),
  newer: v.nullable(ListingSchema),
  unlisted: v.optional(v.boolean()),
});
const ReceiptSchema = v.object({
  id: Id,
  link: Link,
  created: v.boolean(),
  secret: v.optional(v.string()),
});
const CopiesSchema = v.object({
  copies: v.array(v.object({
    id: Id,
    link: Link,
    name: v.string(),
    family: Id,
    status: v.picklist(["public", "hidden", "withdrawn"]),
    publishedAt: v.pipe(v.string(), v.isoTimestamp()),
    unlisted: v.optional(v.boolean()),
  })),
});
const PlaceSchema = v.object({ place: v.nullable(v.number()) });
const DoneSchema = v.object({ ok: v.literal(true) });
const ProblemSchema = v.object({
  message: v.string(),
  file: v.optional(v.string()),
  line: v.optional(v.number()),
});
const FailureSchema = v.object({
  error: v.object({
    code: v.string(),
    message: v.string(),
    problems: v.optional(v.array(ProblemSchema)),
  }),
});

export interface PublishOptions {
  readonly signal?: AbortSignal;
  /**
   * Told each new place in the gallery's queue: 1 is next, and 0 is being checked. The place is
   * found by the submission's `secret`, so it needs one.
   */
  onPlace?(place: number): void;
}

export interface GalleryClient {
  list(search?: Search, signal?: AbortSignal): Promise<Page>;
  get(id: string, signal?: AbortSignal): Promise<Entry>;
  thumbnailUrl(id: string): string;
  publish(submission: Submission, options?: PublishOptions): Promise<Receipt>;
  /** All that was ever published with this secret, newest first. */
  copies(secret: string): Promise<Copy[]>;
  withdraw(id: string, secret: string): Promise<void>;
  countPlay(id: string): Promise<void>;
  report(id: string, reason: string): Promise<void>;
}

interface Call {
  readonly method?: "POST" | "DELETE";
  readonly body?: object;
  readonly bearer?: string;
  readonly signal?: AbortSignal;
  readonly patienceMs?: number;
}

/** `site` is the address of the site's root. An aborted call rejects with its signal's reason. */
export function galleryClient(site: string | URL, send: typeof fetch = fetch): GalleryClient {
  const root = new URL(site);
  const api = new URL(`${root.pathname.replace(/\/*$/, "/")}${API_PATH}`, root.origin);
  const entry = (id: string) => `plugins/${encodeURIComponent(id)}`;

  async function call<T>(schema: v.GenericSchema<unknown, T>, path: string, options: Call) {
    const { method, body, bearer, signal, patienceMs = PATIENCE_MS } = options;
    const headers = new Headers({ accept: "application/json" });
    if (method) headers.set("content-type", "application/json");
    if (bearer) headers.set("authorization", `Bearer ${encodeURIComponent(bearer)}`);
    const giveUp = new AbortController();
    const abort = () => giveUp.abort();
    const timer = setTimeout(abort, patienceMs);
    signal?.addEventListener("abort", abort);
    try {
      signal?.throwIfAborted();
      const response = await send(new URL(path, api), {
        method,
        headers,
        body: body && JSON.stringify(body),
        signal: giveUp.signal,
        // A redirect would turn a POST into a GET, or carry a secret somewhere else.
        redirect: method ? "manual" : "follow",
      });
      return read(schema, response, await response.text(), root.origin);
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof TypeError) && !giveUp.signal.aborted) throw error;
      throw new GalleryError(
        "unreachable",
        t("The gallery at {site} did not answer.", { site: root.origin }),
      );
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  /** Asks until `signal` is aborted. */
  function watchPlace(bearer: string, onPlace: (place: number) => void, signal: AbortSignal) {
    let last: number | undefined;
    let timer = setTimeout(ask, PLACE_POLL_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));
    async function ask() {
      // An older gallery has no such call, and the publishing itself reports any outage.
      const { place } = await call(PlaceSchema, "queue", { bearer, signal })
        .catch(() => ({ place: null }));
      if (signal.aborted) return;
      if (place !== null && place !== last) onPlace(last = place);
      timer = setTimeout(ask, PLACE_POLL_MS);
    }
  }

  return {
    list(search = {}, signal) {
      const query = new URLSearchParams(Object.entries(search).filter(([, value]) => value));
      return call(PageSchema, `plugins?${query}`, { signal });
    },
    get: (id, signal) => call(EntrySchema, entry(id), { signal }),
    thumbnailUrl: (id) => new URL(`${entry(id)}/thumbnail.png`, api).href,
    publish(body, { signal, onPlace } = {}) {
      const answered = new AbortController();
      if (onPlace && body.secret) watchPlace(body.secret, onPlace, answered.signal);
      const patienceMs = PUBLISHING_PATIENCE_MS;
      // An older gallery has no such path. At the usual one, it would ignore the field and list it.
      const path = body.unlisted ? "unlisted" : "plugins";
      return call(ReceiptSchema, path, { method: "POST", body, signal, patienceMs }).finally(
        () => answered.abort(),
      );
    },
    copies: async (secret) => (await call(CopiesSchema, "copies", { bearer: secret })).copies,
    async withdraw(id, secret) {
      await call(DoneSchema, entry(id), { method: "DELETE", bearer: secret });
    },
    async countPlay(id) {
      await call(DoneSchema, `${entry(id)}/plays`, { method: "POST" });
    },
    async report(id, reason) {
      await call(DoneSchema, `${entry(id)}/reports`, { method: "POST", body: { reason } });
    },
  };
}

function read<T>(schema: v.GenericSchema<unknown, T>, head: Response, text: string, site: string) {
  const json = parseJson(text);
  const answer = head.ok ? v.safeParse(schema, json) : undefined;
  if (answer?.success) return answer.output;

  if (v.is(FailureSchema, json)) {
    const { code, message, problems } = json.error;
    const retryAfterSeconds = Number(head.headers.get("retry-after")) || undefined;
    const known = isCode(code) ? code : "internal";
    const details = { retryAfterSeconds, problems };
    throw new GalleryError(known, describeRefusal({ code: known, message, details }), details);
  }
  // A proxy answers like this for a server that is down.
  if (head.status >= 502 && head.status <= 504) {
    throw new GalleryError(
      "unreachable",
      t("The gallery at {site} is down ({status}).", { site, status: head.status }),
    );
  }
  if (head.status === STATUSES["too-large"]) {
    throw new GalleryError(
      "too-large",
      t("This is more than the server at {site} takes.", { site }),
    );
  }
  const location = head.headers.get("location");
  const message = location
    ? t("There is no gallery at {site}: it redirects to {location}.", { site, location })
    : t("There is no gallery at {site}: it may serve only the app's files.", { site });
  throw new GalleryError("no-gallery", message);
}

function isCode(code: string): code is keyof typeof STATUSES {
  return Object.hasOwn(STATUSES, code);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
