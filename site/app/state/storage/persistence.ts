/** Unless storage is persistent, a browser may erase it: Safari does after a week without a visit. */
import type { LocalStore } from "./local.ts";

const WARNED_KEY = "warnings/not-persistent";

let answer: Promise<boolean | undefined> | undefined;
let onRefusal: (() => void) | undefined;

/** Call whenever someone writes or keeps something. Firefox prompts, so a page asks only once. */
export function askToPersist(): void {
  answer ??= navigator.storage?.persist?.().catch(() => undefined);
  answer?.then((granted) => granted === false && onRefusal?.());
}

/** Warns once on this device. While `canWarn` says no, it waits for the next thing that is kept. */
export function warnOnceIfRefused(
  store: LocalStore,
  canWarn: () => boolean,
  warn: () => void,
): void {
  answer = undefined;
  onRefusal = () => {
    if (store.read(WARNED_KEY, (value) => value === true) || !canWarn()) return;
    store.write(WARNED_KEY, true);
    warn();
  };
}
