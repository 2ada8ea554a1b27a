/**
 * An exported game: one HTML page that holds a payload, and each of the app's own files that it
 * takes to play it. The page's policy allows no request at all.
 */
import { fromByteArray } from "base64-js";
import { checkSent, type SharePayload } from "./share/mod.ts";
import type { Language } from "../languages/mod.ts";

/** Beside `index.html`. It has an {@link ExportIndex}. */
export const EXPORT_INDEX = "export.json";

/** What a build says of its files. Each path is from the app's root. */
export interface ExportIndex {
  /** The play screen's markup, and the styles that `index.html` has inside it. */
  readonly body: string;
  readonly style: string;
  readonly styleSheet: string;
  readonly icon: string;
  /** The module that has `play`. */
  readonly entry: string;
  /** That, and each module that it may import. */
  readonly modules: readonly string[];
  /** By the names that `readSandboxFiles` asks for. */
  readonly sandboxFiles: Readonly<Record<string, string>>;
  /** By tag. */
  readonly languages: Readonly<Record<string, string>>;
}

export interface ExportedGame {
  readonly title: string;
  readonly payload: SharePayload;
  /** Pages with one id share their saves. Default: one that comes from the payload. */
  readonly id?: string;
}

/** What the page holds as JSON, for `play`. */
export interface ExportedData {
  readonly id: string;
  readonly payload: SharePayload;
  /** In base 64. */
  readonly sandboxFiles: Readonly<Record<string, string>>;
  readonly languages: Readonly<Record<string, Language | undefined>>;
}

/** The sandbox's worker comes from a blob, and so is bound by this too. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' data:",
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join(";");

const SIBLING_IMPORT = /(?<=(?:from|import\(?)")\.\/(?=[\w.-]+\.js")/g;

/** `read` gives a file of the built app. Throws a `ShareError` if the payload cannot be sent. */
export async function makeExportedPage(
  game: ExportedGame,
  read: (path: string) => Promise<Uint8Array>,
): Promise<string> {
  const payload = checkSent(game.payload);
  const readText = async (path: string) => new TextDecoder().decode(await read(path));
  const index: ExportIndex = JSON.parse(await readText(EXPORT_INDEX));

  /** A module in a `data:` address has no neighbours, so it finds them in the import map. */
  async function addressOf(path: string): Promise<string> {
    return dataUrl("text/javascript", (await readText(path)).replace(SIBLING_IMPORT, ""));
  }
  const modules = Object.fromEntries(index.modules.map((path) => [nameOf(path), path]));
  const imports = await mapValues(modules, addressOf);
  const data: ExportedData = {
    id: game.id ?? idOf(payload),
    payload,
    sandboxFiles: await mapValues(
      index.sandboxFiles,
      async (path) => fromByteArray(await read(path)),
    ),
    languages: await mapValues(index.languages, async (path) => JSON.parse(await readText(path))),
  };

  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="generator" content="Dino Arcade">
<title>${game.title.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</title>
<link rel="icon" href="${dataUrl("image/svg+xml", await readText(index.icon))}">
<style>${index.style}${await readText(index.styleSheet)}</style>
</head>
<body>
${index.body}
<script type="importmap">${toScriptJson({ imports })}</script>
<script type="application/json" id="game">${toScriptJson(data)}</script>
<script type="module">
import { play } from "${nameOf(index.entry)}";
play("game");
</script>
</body>
</html>
`;
}

/** With no `<` in it, no text can end the script or open a comment. */
function toScriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** FNV-1a, in 64 bits. A page on plain HTTP has no `crypto.subtle`. */
function idOf(payload: SharePayload): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(payload))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

async function mapValues<Value>(
  paths: Readonly<Record<string, string>>,
  load: (path: string) => Promise<Value>,
): Promise<Record<string, Value>> {
  const entries = Object.entries(paths).map(async ([key, path]) => [key, await load(path)]);
  return Object.fromEntries(await Promise.all(entries));
}

function dataUrl(type: string, text: string): string {
  return `data:${type};base64,${fromByteArray(new TextEncoder().encode(text))}`;
}
