/** What the app's host has besides the app. A static host has nothing, as has one out of reach. */
import { signal } from "@preact/signals";

export interface Host {
  readonly about?: boolean;
  readonly gallery?: boolean;
}

/** What was last heard. While anything shows it, it follows the network. */
export const host = signal<Host>({}, {
  watched() {
    askHost();
    for (const event of ["online", "offline"]) addEventListener(event, askHost);
  },
  unwatched() {
    for (const event of ["online", "offline"]) removeEventListener(event, askHost);
  },
});

/** The build has a `site.json` that says nothing, so asking a static host is no error. */
export async function askHost(): Promise<Host> {
  try {
    if (!navigator.onLine) return host.value = await Promise.resolve({});
    const { about, gallery } = await (await fetch("site.json", { cache: "no-store" })).json();
    return host.value = { about: about === true, gallery: gallery === true };
  } catch {
    return host.value = {};
  }
}
