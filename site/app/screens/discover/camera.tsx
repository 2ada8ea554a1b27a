/** A viewfinder that reads a shared QR code. The camera is on only while this is on screen. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createQrReceiver, hasLink, isQrFrame, type QrProgress } from "../../../formats/mod.ts";
import { t } from "../../../languages/mod.ts";
import { findShortLink } from "../../incoming/mod.ts";

/** The rest between looks, which keeps the page responsive. */
const REST_MS = 120;
/** Shorter for an animated code, so as to see each of its frames. */
const TRANSFER_REST_MS = 20;
/** A code of 1,000 characters is 105 modules wide, and needs more than the default 640 pixels. */
const WANTED = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 1280 } };

/** `onEnd` is given a promise that has settled: the link, or why there will be none. */
export function Camera({ onEnd }: { onEnd(scanned: Promise<string>): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [hint, setHint] = useState(t("Point the camera at the QR code."));
  const [progress, setProgress] = useState<QrProgress>();

  useLayoutEffect(() => {
    if (!video.current) return;
    const leaving = new AbortController();
    const onStranger = () => setHint(t("That code is not a Dino Arcade link. Try another."));
    function onProgress(next: QrProgress): void {
      setHint(t("Receiving. Keep the code in view."));
      setProgress(next);
    }
    const scanned = scan(video.current, leaving.signal, { onStranger, onProgress });
    const end = () => leaving.signal.aborted || onEnd(scanned);
    scanned.then(end, end);
    return () => leaving.abort();
  }, []);

  return (
    <figure class="viewfinder">
      <video ref={video} aria-label={t("What the camera sees")} muted playsInline autoplay />
      {progress && <Progress {...progress} />}
      <figcaption aria-live="polite">{hint}</figcaption>
    </figure>
  );
}

function Progress({ received, needed }: QrProgress) {
  return (
    <div class="transfer">
      <progress aria-label={t("Received so far")} value={received} max={needed} />
      <b aria-hidden="true">{received}/{needed}</b>
    </div>
  );
}

async function scan(
  video: HTMLVideoElement,
  signal: AbortSignal,
  { onStranger, onProgress }: { onStranger(): void; onProgress(progress: QrProgress): void },
): Promise<string> {
  const { readCode } = await import("./code-reader.ts").catch((cause) => {
    throw new Error(t("Could not load the scanner. Check the network, then reload."), { cause });
  });
  signal.throwIfAborted();
  const stream = await openCamera();
  const receive = createQrReceiver();
  let restMs = REST_MS;
  try {
    video.srcObject = stream;
    while (stream.active && !document.hidden) {
      signal.throwIfAborted();
      const text = readCode(video);
      if (text && isQrFrame(text)) {
        const progress = receive(text);
        if (progress?.link) return progress.link;
        if (progress) onProgress(progress);
        restMs = TRANSFER_REST_MS;
      } else if (text && (hasLink(text) || findShortLink(text))) return text;
      else if (text) onStranger();
      await new Promise((resolve) => setTimeout(resolve, restMs));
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
