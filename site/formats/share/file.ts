/**
 * A payload as a text file, whose first line is a comment with the format's version. Below it, a lone
 * plugin is its own source, free to be run and edited. Anything else is a link's fragment, in lines.
 */
import { withDataFiles } from "../../../core/data-files.ts";
import type { SourceFile } from "../../../core/guest.ts";
import { t } from "../../languages/mod.ts";
import { decodeSource, decodeText } from "../text.ts";
import { damaged, replayInstead, ShareError, tooLarge, tooNew } from "./error.ts";
import { writeFragment } from "./fragment.ts";
import { MAX_PAYLOAD_BYTES } from "./limits.ts";
import { hasLink, readLink } from "./link.ts";
import { CODE, DEFAULT_EXPORT, FILE_TITLE, holdsReplay, unwrapMessage } from "./message.ts";
import { LATEST_VERSION, versionNeeded } from "./needs.ts";
import { checkReceived, checkSent, FILE_NAME, type SharePayload } from "./payload.ts";

const FIRST_LINE = new RegExp(`^\\s*${FILE_TITLE} (\\d+)(.*)\\n?`);
const PACKED = ", packed.";
const ADVICE = "Open it from the app's Import screen.";
const PACKED_LINE = /.{1,100}/g;
/** A packed file can take 1.4 characters for a byte, and UTF-16 with CRLF four bytes for one. */
const MAX_FILE_BYTES = 4 * MAX_PAYLOAD_BYTES;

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
    const text = `${FILE_TITLE} ${version} ${JSON.stringify({ file, ...settings })}\n${source}`;
    if (readsBackExactly(text)) return { name, text };
  }
  const lines = writeFragment(payload, "file").replace(PACKED_LINE, "$&\n");
  return { name, text: `${FILE_TITLE} ${version}${PACKED} ${ADVICE}\n${lines}` };
}

/**
 * Reads a shared file, plain source or a link, by itself or in a chat's message. The name only ever
 * names plain source.
 */
export function readPluginFile(bytes: Uint8Array, fileName = ""): SharePayload {
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge("file");
  const message = decodeSource(bytes);
  if (message === undefined) throw notAPlugin(t("it is not text"));
  const { text, beside } = unwrapMessage(message);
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
  return lonePlugin({ file: nameSource(text, fileName) }, text, beside);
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

function lonePlugin(
  { file, ...settings }: Record<string, unknown>,
  source: string,
  beside: readonly SourceFile[] = [],
): SharePayload {
  const code = source + beside.map((each) => each.source).join("");
  if (new TextEncoder().encode(code).length > MAX_PAYLOAD_BYTES) throw tooLarge("file");
  const { files } = beside.length
    ? withDataFiles({ file: `${file}`, source }, beside)
    : { files: undefined };
  return checkReceived({ ...settings, guests: [{ file, source, ...files && { files } }] }, "file");
}

/** Reading tidies line ends, and older apps refuse control characters, so source with those goes packed. */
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
