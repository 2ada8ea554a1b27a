/**
 * A payload as a text file, whose first line is a comment with the format's version. Below it, a lone
 * plugin is its own source, free to be run and edited. Anything else is a link's fragment, in lines.
 */
import { t } from "../../languages/mod.ts";
import { decodeText } from "../text.ts";
import { damaged, replayInstead, ShareError, tooLarge, tooNew } from "./error.ts";
import { writeFragment } from "./fragment.ts";
import { MAX_PAYLOAD_BYTES } from "./limits.ts";
import { hasLink, readLink } from "./link.ts";
import { LATEST_VERSION, versionNeeded } from "./needs.ts";
import { checkReceived, checkSent, FILE_NAME, type SharePayload } from "./payload.ts";

const TITLE = "// Dino Arcade plugin file, version";
const FIRST_LINE = new RegExp(`^\\s*${TITLE} (\\d+)(.*)\\n?`);
const PACKED = ", packed.";
const ADVICE = "Open it from the app's Import screen.";
const PACKED_LINE = /.{1,100}/g;
/** A packed file can take 1.4 characters for a byte, and UTF-16 with CRLF four bytes for one. */
const MAX_FILE_BYTES = 4 * MAX_PAYLOAD_BYTES;

const DEFAULT_EXPORT = /\bexport\s+default\b|\bas\s+default\b/;
/** Enough like code that the sandbox will have something more useful to say about it. */
const CODE = /^[ \t]*(import|export|const|let|function)\b|\bdefinePlugin\b/m;
const DECLARED_NAME = /\bdefinePlugin\(\s*\{\s*name:\s*["']([a-z\d][a-z\d-]{0,79})["']/;
const SCRIPT_EXTENSION = /\.m?[jt]s$/i;

/** The name ends in `.txt` because Web Share refuses scripts. */
export function makeFile(payload: SharePayload): { name: string; text: string } {
  const { guests, ...settings } = checkSent(payload);
  const stem = guests.at(-1)?.file.replace(SCRIPT_EXTENSION, "") ?? settings.game ?? "dino";
  const name = `${stem}.plugin.txt`;
  const version = versionNeeded(payload);
  if (guests.length === 1 && !guests[0].files?.length) {
    const [{ file, source }] = guests;
    const text = `${TITLE} ${version} ${JSON.stringify({ file, ...settings })}\n${source}`;
    if (readsBackExactly(text)) return { name, text };
  }
  const lines = writeFragment(payload, "file").replace(PACKED_LINE, "$&\n");
  return { name, text: `${TITLE} ${version}${PACKED} ${ADVICE}\n${lines}` };
}

/** Reads a shared file, plain source or a link. The name only ever names plain source. */
export function readPluginFile(bytes: Uint8Array, fileName = ""): SharePayload {
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge("file");
  const text = decodeText(bytes);
  if (text === undefined) throw notAPlugin(t("it is not text"));
  if (holdsReplay(text)) throw replayInstead("file");
  const firstLine = FIRST_LINE.exec(text);
  if (firstLine) {
    return readShared(Number(firstLine[1]), firstLine[2], text.slice(firstLine[0].length));
  }
  // A plugin may well cite a link in a comment.
  if (!DEFAULT_EXPORT.test(text)) {
    if (hasLink(text)) return readLink(text);
    if (!CODE.test(text)) {
      throw notAPlugin(text.trim() ? t("it holds no code and no link") : t("it is empty"));
    }
  }
  return lonePlugin({ file: nameSource(text, fileName) }, text);
}

/** Whether the text looks like a replay's JSON, whole or cut short. Its guests look like code. */
export function holdsReplay(text: string): boolean {
  return /^\s*\{/.test(text) && /"ticks"\s*:/.test(text);
}

function readShared(version: number, details: string, body: string): SharePayload {
  if (version > LATEST_VERSION) throw tooNew("file");
  if (!body.trim()) throw damaged("file", t("part of it is missing"));
  if (!details.startsWith(PACKED)) return lonePlugin(parseDetails(details), body);
  if (!hasLink(body)) throw damaged("file", t("it was cut or altered on its way"));
  return readLink(body, "file");
}

function parseDetails(json: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(json) };
  } catch {
    throw damaged("file", t("its first line was altered"));
  }
}

function lonePlugin({ file, ...settings }: Record<string, unknown>, source: string): SharePayload {
  if (new TextEncoder().encode(source).length > MAX_PAYLOAD_BYTES) throw tooLarge("file");
  return checkReceived({ ...settings, guests: [{ file, source }] }, "file");
}

/** Reading tidies line ends and refuses control characters, so source with those goes packed. */
function readsBackExactly(text: string): boolean {
  const bytes = new TextEncoder().encode(text);
  const firstLine = FIRST_LINE.exec(text)?.[0] ?? "";
  return bytes.length <= MAX_PAYLOAD_BYTES && decodeText(bytes) === text &&
    firstLine.endsWith("\n") && text.slice(firstLine.length).trim() !== "";
}

/** Other plugins import this one by its file's name, so a script keeps the name that it has. */
function nameSource(source: string, path: string): string {
  const given = path.split(/[\\/]/).at(-1) ?? "";
  const plain = given.replace(/(\.plugin)?( ?\(\d+\))?\.txt$/i, "").replace(/[^\w.]+/g, "-");
  if (SCRIPT_EXTENSION.test(plain) && FILE_NAME.test(plain)) return plain;
  const file = `${DECLARED_NAME.exec(source)?.[1] ?? plain}.ts`;
  return FILE_NAME.test(file) ? file : "plugin.ts";
}

function notAPlugin(cause: string): ShareError {
  return new ShareError("unreadable", t("This is not a plugin: {cause}.", { cause }));
}
