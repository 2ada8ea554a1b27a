/** Rate limits. The store keeps the counts, so all the servers of one gallery share them. */
import { createHash } from "node:crypto";
import { GalleryError } from "../../gallery/mod.ts";
import type { Visitor } from "./gallery.ts";
import type { GallerySettings } from "./settings.ts";
import type { Store } from "./store/mod.ts";
import { networkOf } from "./visitors.ts";

const WINDOW_MS = 60 * 60 * 1000;

/** For each network. A try that fails counts too. A class of thirty can publish ten times each. */
export const RATES = {
  publish: { what: "tries at publishing", perHour: 300 },
  withdraw: { what: "withdrawals", perHour: 300 },
  lookup: { what: "searches by secret", perHour: 3000 },
  report: { what: "reports", perHour: 20 },
  moderate: { what: "calls as the operator", perHour: 600 },
  play: { what: "plays", perHour: 600 },
  playOne: { what: "plays of one plugin", perHour: 5 },
} as const;

type Action = keyof typeof RATES;

export interface Limiter {
  /** Counts one use. Fails with `rate-limited` if that is one too many. */
  spend(action: Action, visitor: Visitor): Promise<void>;
  /** Counts one use, and says whether it is within the limit. Each subject has its own count. */
  allows(action: Action, visitor: Visitor, subject?: string): Promise<boolean>;
}

export function createLimiter(store: Store, settings: GallerySettings): Limiter {
  const limitOf = (action: Action) => RATES[action].perHour * (settings.rateFactor ?? 1);

  function tally(action: Action, visitor: Visitor, subject = "") {
    const key = createHash("sha256").update(`${action} ${networkOf(visitor, settings)} ${subject}`);
    return store.tally(key.digest("base64url"), WINDOW_MS, Date.now());
  }

  return {
    async spend(action, visitor) {
      const { count, resetsAt } = await tally(action, visitor);
      if (count <= limitOf(action)) return;
      const retryAfterSeconds = Math.max(1, Math.ceil((resetsAt - Date.now()) / 1000));
      const message = `One address may make ${limitOf(action)} ${RATES[action].what} an hour. ` +
        `Try again in ${Math.ceil(retryAfterSeconds / 60)} min.`;
      throw new GalleryError("rate-limited", message, { retryAfterSeconds });
    },
    async allows(action, visitor, subject) {
      return (await tally(action, visitor, subject)).count <= limitOf(action);
    },
  };
}
