/** What the app's host has besides the app. A static host has nothing, as has one out of reach. */
import { useEffect, useState } from "preact/hooks";

export interface Host {
  readonly about?: boolean;
  readonly gallery?: boolean;
}

let lastHeard: Host = {};

/** The build has a `site.json` that says nothing, so asking a static host is no error. */
export async function askHost(): Promise<Host> {
  if (!navigator.onLine) return lastHeard = {};
  try {
    const { about, gallery } = await (await fetch("site.json", { cache: "no-store" })).json();
    return lastHeard = { about: about === true, gallery: gallery === true };
  } catch {
    return lastHeard = {};
  }
}

/** Nothing waits for the network: this starts from what was last heard. */
export function useHost(): Host {
  const [host, setHost] = useState(lastHeard);
  useEffect(() => {
    const ask = () => askHost().then(setHost);
    ask();
    addEventListener("online", ask);
    addEventListener("offline", ask);
    return () => {
      removeEventListener("online", ask);
      removeEventListener("offline", ask);
    };
  }, []);
  return host;
}
