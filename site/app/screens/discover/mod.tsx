/**
 * The Discover tab: ways to open what a friend has sent, and the gallery, or else the examples.
 * @module
 */
import { useEffect, useState } from "preact/hooks";
import { type App, askHost, host } from "../../state/mod.ts";
import { Examples } from "./examples.tsx";
import { Gallery } from "./gallery.tsx";
import { ImportForm } from "./import-form.tsx";

/** The longest that the examples are held back, in case the host has a gallery. */
const HOST_WAIT_MS = 1000;

export function DiscoverTab({ app }: { app: App }) {
  const [waiting, setWaiting] = useState(true);
  useEffect(() => {
    const stopWaiting = () => setWaiting(false);
    askHost().then(stopWaiting);
    const timer = setTimeout(stopWaiting, HOST_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <ImportForm app={app} />
      {host.value.gallery ? <Gallery app={app} /> : !waiting && <Examples app={app} />}
    </>
  );
}
