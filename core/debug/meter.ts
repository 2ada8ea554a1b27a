/** Adds up where the time goes. It holds the clock, so in the sandbox it stays outside QuickJS. */
import { truncate } from "../text.ts";

/** A plugin can make up new sections for ever. Past this many accounts, they count as its own. */
const MAX_ACCOUNTS = 200;
const MAX_ACCOUNT_LENGTH = 100;

export interface Meter {
  /** Milliseconds so far, by account: `plugin`, or `plugin/section`. */
  readonly spentMs: Map<string, number>;
  /** Charges the time from now on to this account, or with an empty one to nobody. */
  turn(account: string): void;
}

export function createMeter(nowMs: () => number): Meter {
  const spentMs = new Map<string, number>();
  let open = "";
  let sinceMs = 0;
  return {
    spentMs,
    turn(account) {
      const atMs = nowMs();
      if (open) spentMs.set(open, (spentMs.get(open) ?? 0) + atMs - sinceMs);
      open = truncate(account, MAX_ACCOUNT_LENGTH);
      if (spentMs.size >= MAX_ACCOUNTS && !spentMs.has(open)) [open] = open.split("/");
      sinceMs = atMs;
    },
  };
}
