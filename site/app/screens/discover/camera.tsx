/** A viewfinder that reads a shared QR code. The camera is on only while this is on screen. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasLink } from "../../../formats/mod.ts";
import { t } from "../../../languages/mod.ts";
import { findShortLink } from "../../incoming/mod.ts";

/** The rest between looks, which keeps the page responsive. */
const REST_MS = 120;
/** A code of 1,000 characters is 105 modules wide, and needs more than the default 640 pixels. */
const WANTED = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 1280 } };

/** `onEnd` is given a promise that has settled: the link, or why there will be none. */
export function Camera({ onEnd }: { onEnd(scanned: Promise<string>): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [hint, setHint] = useState(t("Point the camera at the QR code."));

  useLayoutEffect(() => {
    if (!video.current) return;
    const leaving = new AbortController();
    const onStranger = () => setHint(t("That code is not a Dino Arcade link. Try another."));
    const scanned = scan(video.current, leaving.signal, onStranger);
    const end = () => leaving.signal.aborted || onEnd(scanned);
    scanned.then(end, end);
    return () => leaving.abort();
  }, []);

  return (
    <figure class="viewfinder">
      <video ref={video} aria-label={t("What the camera sees")} muted playsInline autoplay />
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
    throw new Error(t("Could not load the scanner. Check the network, then reload."), { cause });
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
    throw new Error(t("The camera stopped before it saw a code."));
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

async function openCamera(): Promise<MediaStream> {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: WANTED });
  } catch (cause) {
    throw new Error(explain(cause), { cause });
  }
}

function explain(error: unknown): string {
  if (!isSecureContext) return t("The camera needs HTTPS. You can paste the link instead.");
  switch (error instanceof Error && error.name) {
    case "NotAllowedError":
      return t("The camera is not allowed. Allow it in the browser's settings, or paste the link.");
    case "NotReadableError":
      return t("The camera would not start. Another app may be using it.");
    default:
      return t("There is no camera here. You can paste the link instead.");
  }
}
