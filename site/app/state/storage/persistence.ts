/** Unless storage is persistent, a browser may erase it: Safari does after a week without a visit. */
import * as v from "valibot";
import type { Kind } from "./kind.ts";
import type { LocalStore } from "./local.ts";

const WARNED: Kind<true> = { key: "warnings/not-persistent", schema: v.literal(true) };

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
    if (store.read(WARNED) || !canWarn()) return;
    store.write(WARNED, true);
    warn();
  };
}
