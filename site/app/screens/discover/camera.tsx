/** A viewfinder that reads a shared QR code. The camera is on only while this is on screen. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasLink } from "../../../formats/mod.ts";
import { findShortLink } from "../../incoming/mod.ts";

/** The rest between looks, which keeps the page responsive. */
const REST_MS = 120;
/** A code of 1,000 characters is 105 modules wide, and needs more than the default 640 pixels. */
const WANTED = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 1280 } };

const TROUBLES: Record<string, string | undefined> = {
  NotAllowedError: "The camera is not allowed. Allow it in the browser's settings for this site",
  NotFoundError: "This device has no camera",
  NotReadableError: "The camera would not start. Another app may be using it",
};

/** `onEnd` is given a promise that has settled: the link, or why there will be none. */
export function Camera({ onEnd }: { onEnd(scanned: Promise<string>): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [hint, setHint] = useState("Point the camera at the QR code.");

  useLayoutEffect(() => {
    if (!video.current) return;
    video.current.scrollIntoView({ block: "nearest" });
    const leaving = new AbortController();
    const onStranger = () => setHint("That code is not a Dino Arcade link. Try another.");
    const scanned = scan(video.current, leaving.signal, onStranger);
    const end = () => leaving.signal.aborted || onEnd(scanned);
    scanned.then(end, end);
    return () => leaving.abort();
  }, []);

  return (
    <figure class="viewfinder">
      <video ref={video} aria-label="What the camera sees" muted playsInline autoplay />
      <figcaption aria-live="polite">{hint}</figcaption>
    </figure>
  );
}

async function scan(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onStranger: () => void,
): Promise<string> {
  const { readCode } = await import("./code-reader.ts").catch((cause) => {
    throw new Error("Could not load the scanner. Check the network, then reload.", { cause });
  });
  signal.throwIfAborted();
  const stream = await openCamera();
  try {
    video.srcObject = stream;
    while (stream.active && !document.hidden) {
      signal.throwIfAborted();
      const text = readCode(video);
      if (text && (hasLink(text) || findShortLink(text))) return text;
      if (text) onStranger();
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    throw new Error("The camera stopped before it saw a code.");
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

async function openCamera(): Promise<MediaStream> {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: WANTED });
  } catch (cause) {
    const known = cause instanceof Error ? TROUBLES[cause.name] : undefined;
    const unknown = isSecureContext ? "This browser offers no camera" : "The camera needs HTTPS";
    throw new Error(`${known ?? unknown}. You can paste the link instead.`, { cause });
  }
}
