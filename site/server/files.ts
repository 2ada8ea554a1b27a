/** The app's files over HTTP. A request's path is only ever looked up, never joined to a folder. */

import { createHash } from "node:crypto";
import { extname } from "node:path";
import { type App, type Bytes, isHashed } from "../build/mod.ts";
import { chooseEncoding, compress, type Encoding, ENCODINGS } from "./compression.ts";
import { FRAMING_POLICY, SECURITY_HEADERS } from "./security.ts";

const TYPES: Readonly<Record<string, string | undefined>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".md": "text/markdown; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** One encoding of a file, with every header that goes with it. */
export interface Variant {
  readonly bytes: Bytes;
  readonly headers: [name: string, value: string][];
}

export interface StaticFile {
  /** Each encoding is made once: the page's at the start, and others when first asked for. */
  variantFor(req: Request): Variant | Promise<Variant>;
  /** Whether the client says that it has this very file. */
  isHeldBy(req: Request): boolean;
  readonly plain: Variant;
}

/** The files by the pathname at which each is served. */
export function staticFiles(app: App): ReadonlyMap<string, StaticFile> {
  const files = new Map<string, StaticFile>();
  for (const [path, bytes] of app) {
    const file = staticFile(path, bytes);
    files.set(encodeURI(`/${path}`), file);
    if (path === "index.html") files.set("/", file);
  }
  return files;
}

/** Answers from memory. Most requests end here, so nothing is awaited that is ready. */
export function sendFile(req: Request, file: StaticFile): Response | Promise<Response> {
  if (file.isHeldBy(req)) return new Response(null, { status: 304, headers: file.plain.headers });
  const variant = file.variantFor(req);
  return variant instanceof Promise ? variant.then(send) : send(variant);
}

/** Making a response copies its body and checks each header. Cloning one does neither. */
const originals = new WeakMap<Variant, Response>();

function send(variant: Variant): Response {
  const original = originals.get(variant) ?? new Response(variant.bytes, variant);
  originals.set(variant, original);
  return original.clone();
}

function staticFile(path: string, bytes: Bytes): StaticFile {
  const type = TYPES[extname(path)] ?? "application/octet-stream";
  const tag = `"${createHash("sha256").update(bytes).digest("base64url").slice(0, 22)}"`;
  const headers = Object.entries({
    ...SECURITY_HEADERS,
    // The page carries the rest of its policy itself, with the hashes of its inline code.
    ...path === "index.html" && { "content-security-policy": FRAMING_POLICY },
    "content-type": type,
    "cache-control": isHashed(path) ? `public, max-age=${YEAR_SECONDS}, immutable` : "no-cache",
    // Weak, because every encoding of the file shares it.
    "etag": `W/${tag}`,
    "vary": "accept-encoding",
  });
  const plain = { bytes, headers };
  const encoded: { [E in Encoding]?: Variant | Promise<Variant> } = {};

  async function encode(encoding: Encoding): Promise<Variant> {
    return encoded[encoding] = {
      bytes: await compress(bytes, encoding),
      headers: [...headers, ["content-encoding", encoding]],
    };
  }

  // Brotli takes longer over the page than a slow network does, so no visitor should wait for it.
  if (path === "index.html") { for (const each of ENCODINGS) encoded[each] = encode(each); }

  return {
    plain,
    isHeldBy(req) {
      const held = req.headers.get("if-none-match");
      return held !== null && (held === "*" || held.includes(tag));
    },
    variantFor(req) {
      const encoding = type !== "image/png" && chooseEncoding(req.headers.get("accept-encoding"));
      return encoding ? encoded[encoding] ??= encode(encoding) : plain;
    },
  };
}
