/** Picks what was meant to be opened from among the blocks of a chat's message. */
import { isDataFile } from "../../../core/data-files.ts";
import type { SourceFile } from "../../../core/guest.ts";
import { t } from "../../languages/mod.ts";
import { type Block, findBlocks } from "../chat/mod.ts";
import { ShareError } from "./error.ts";
import { hasLink } from "./link.ts";

export const FILE_TITLE = "// Dino Arcade plugin file, version";
export const DEFAULT_EXPORT = /\bexport\s+default\b|\bas\s+default\b/;
/** Enough like code that the sandbox will have something more useful to say about it. */
export const CODE = /^[ \t]*(import|export|const|let|function)\b|\bdefinePlugin\b/m;

export interface Contents {
  /** A plugin, a plugin file or a replay. Or else the whole text, as it was. */
  readonly text: string;
  /** The other blocks that have a file's name, and that a plugin may import. */
  readonly beside: readonly SourceFile[];
}

/** Whether the text looks like a replay's JSON, whole or cut short. Its guests look like code. */
export function holdsReplay(text: string): boolean {
  return /^\s*\{/.test(text) && /["“]ticks["”]\s*:/.test(text);
}

/** Throws if the message holds several things, any of which might be meant. */
export function unwrapMessage(message: string): Contents {
  const whole = { text: message, beside: [] };
  if (message.trimStart().startsWith(FILE_TITLE)) return whole;
  const blocks = findBlocks(message)
    .filter(({ text }, at, all) => all.findIndex((other) => other.text === text) === at);
  const complete = blocks.filter(({ text }) =>
    holdsReplay(text) || text.trimStart().startsWith(FILE_TITLE) ||
    (DEFAULT_EXPORT.test(text) && !isDataFile(text))
  );
  if (!complete.length && hasLink(message)) return whole;
  const candidates = complete.length ? complete : blocks.filter(({ text }) => CODE.test(text));
  if (candidates.length > 1) throw ambiguous(candidates);
  if (!candidates.length) return whole;

  const [main] = candidates;
  const beside = blocks.filter((block) => block !== main)
    .flatMap(({ name, text }) => name ? { file: name, source: text } : []);
  return { text: main.text, beside };
}

function ambiguous([first, second]: readonly Block[]): ShareError {
  const message = t(
    "This text has more than one block of code, at lines {first} and {second}. Copy just the one that you want.",
    { first: first.line, second: second.line },
  );
  return new ShareError("unreadable", message);
}
