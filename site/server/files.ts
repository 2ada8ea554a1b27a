/** Serves the app from memory. No request's path ever reaches the file system. */

import { createHash } from "node:crypto";
import { extname } from "node:path";
import { type App, type Bytes, isHashed } from "../build/app.ts";
import { chooseEncoding, compress, type Encoding } from "./compression.ts";
import { FRAMING_POLICY } from "./security.ts";

const TYPES: Readonly<Record<string, string | undefined>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".md": "text/markdown; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const YEAR_SECONDS = 365 * 24 * 60 * 60;

type Responder = (req: Request) => Promise<Response>;

/** The function it gives answers `undefined` for a path that is not one of the app's files. */
export function fileServer(app: App): (req: Request, url: URL) => Promise<Response> | undefined {
  const files = new Map<string, Responder>();
  for (const [path, bytes] of app) files.set(encodeURI(`/${path}`), responder(path, bytes));
  return (req, { pathname }) => files.get(pathname === "/" ? "/index.html" : pathname)?.(req);
}

function responder(path: string, bytes: Bytes): Responder {
  const type = TYPES[extname(path)] ?? "application/octet-stream";
  const tag = `"${createHash("sha256").update(bytes).digest("base64url").slice(0, 22)}"`;
  const headers = {
    "content-type": type,
    "cache-control": isHashed(path) ? `public, max-age=${YEAR_SECONDS}, immutable` : "no-cache",
    // Weak, because every encoding of the file shares it.
    "etag": `W/${tag}`,
    "vary": "accept-encoding",
    // The page carries the rest of its policy itself, with the hashes of its inline code.
    ...path === "index.html" && { "content-security-policy": FRAMING_POLICY },
  };
  // Each encoding is made once, when first asked for, so starting the server waits for none.
  const encoded: { [E in Encoding]?: Promise<Bytes> } = {};

  return async (req) => {
    const held = req.headers.get("if-none-match");
    if (held === "*" || held?.includes(tag)) return new Response(null, { status: 304, headers });

    const encoding = type !== "image/png" && chooseEncoding(req.headers.get("accept-encoding"));
    if (!encoding) return new Response(bytes, { headers });
    const body = await (encoded[encoding] ??= compress(bytes, encoding));
    return new Response(body, { headers: { ...headers, "content-encoding": encoding } });
  };
}
