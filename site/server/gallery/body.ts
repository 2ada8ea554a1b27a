/** Reads a request's JSON, and stops as soon as it is too large or too slow. */
import { Buffer } from "node:buffer";
import { GalleryError } from "../../gallery/mod.ts";

const TIMEOUT_MS = 60_000;

/** A page on another site cannot send this type unasked, so it also keeps forged calls out. */
export function requireJson(req: Request): void {
  if (/^application\/json\s*(;|$)/i.test(req.headers.get("content-type") ?? "")) return;
  throw new GalleryError("unsupported-type", "Send this with Content-Type: application/json.");
}

export async function readJson(req: Request, maxBytes: number): Promise<unknown> {
  requireJson(req);
  const bytes = await readBody(req, maxBytes);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new GalleryError("bad-request", "The request's body is not JSON in UTF-8.");
  }
}

export async function readBody(req: Request, maxBytes: number): Promise<Uint8Array> {
  const tooLarge = () =>
    new GalleryError("too-large", `The request's body is over the limit of ${maxBytes} bytes.`);
  if (Number(req.headers.get("content-length")) > maxBytes) throw tooLarge();

  const chunks: Uint8Array[] = [];
  let length = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      length += chunk.length;
      if (length > maxBytes) throw tooLarge();
      chunks.push(chunk);
    },
  });
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), TIMEOUT_MS);
  try {
    await req.body?.pipeTo(sink, { signal: giveUp.signal });
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof GalleryError) throw error;
    throw new GalleryError("bad-request", "The request's body stopped before its end.");
  } finally {
    clearTimeout(timer);
  }
}
