/**
 * The one navigation stack, bound to the browser's history. Each thing that is open over the game
 * has one entry there, so Back closes the top thing and nothing else, and no Back is ever dead.
 */
import { type ReadonlySignal, signal } from "@preact/signals";

/** Something that is open over the game. */
export interface Layer {
  /** Two with the same key are the same thing, which can be open only once. */
  readonly key: string;
  /** The address ends in this while it is open, so that a reload comes back to it. */
  readonly fragment?: string;
  /** Called once, however it comes to be closed. */
  onClose(): void;
}

export interface Navigation {
  /** The top one is last. */
  readonly layers: ReadonlySignal<readonly Layer[]>;
  /** The address that the page opened at, and then each link that is followed within it. */
  readonly followed: ReadonlySignal<URL>;
  has(key: string): boolean;
  push(layer: Layer): void;
  /** Closes a layer, and whatever was opened over it. */
  close(key: string): void;
  /** Goes back to the game. */
  closeAll(): void;
  /** Changes the game's own address, which is in view once each layer has closed. */
  setAddress(change: (url: URL) => void): void;
}

/** What the stack needs of a window. */
export type HistoryHost =
  & { history: Pick<History, "state" | "pushState" | "replaceState" | "go"> }
  & { location: Pick<Location, "href"> }
  & { addEventListener(type: "popstate", listener: () => void): void };

export function createNavigation(host: HistoryHost): Navigation {
  const { history, location } = host;
  const layers = signal<readonly Layer[]>([]);
  /** How many entries the present one is above the game's own. */
  const depth = (): number => history.state?.depth ?? 0;
  let address = new URL(location.href);
  const followed = signal(new URL(address));
  /** A jump through the history takes a moment, and nothing may be pushed until it has ended. */
  let jumping = false;
  let lastDepth = depth();

  /** Makes the history match the stack. */
  function sync(): void {
    if (jumping) return;
    const { length } = layers.peek();
    if (depth() > length) {
      jumping = true;
      return history.go(length - depth());
    }
    history.replaceState({ depth: depth() }, "", addressAt(depth()));
    while (depth() < length) history.pushState({ depth: depth() + 1 }, "", addressAt(depth() + 1));
    lastDepth = length;
  }

  function addressAt(level: number): URL {
    const url = new URL(address);
    url.hash = layers.peek().slice(0, level).findLast(({ fragment }) => fragment)?.fragment ??
      url.hash;
    return url;
  }

  function truncate(length: number): void {
    const closed = layers.peek().slice(length);
    if (closed.length) layers.value = layers.peek().slice(0, length);
    for (const layer of closed.reverse()) layer.onClose();
    // Later, so that closing one thing and opening another needs no jump.
    queueMicrotask(sync);
  }

  host.addEventListener("popstate", () => {
    const isLink = history.state === null;
    if (isLink) {
      // A link was followed, which made an entry of its own. It counts as one more above the game.
      address = new URL(location.href);
      history.replaceState({ depth: lastDepth + 1 }, "");
    } else if (!jumping) truncate(depth());
    jumping = false;
    sync();
    if (isLink) followed.value = new URL(address);
  });
  // After a reload, the entries of what was open are still there.
  sync();

  return {
    layers,
    followed,
    has: (key) => layers.peek().some((layer) => layer.key === key),
    push(layer) {
      layers.value = [...layers.peek(), layer];
      sync();
    },
    close(key) {
      const index = layers.peek().findIndex((layer) => layer.key === key);
      if (index >= 0) truncate(index);
    },
    closeAll: () => truncate(0),
    setAddress(change) {
      change(address);
      sync();
    },
  };
}
