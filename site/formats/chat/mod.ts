/**
 * Finds the code or the replay in a chat's message or an email: in a fence, in a quoted reply, or
 * amid prose. Source that is valid as it stands is never taken for a message.
 * @module
 */
import { type Block, fencedBlocks } from "./fences.ts";
import { amidProse, CODE_LINE } from "./prose.ts";

export type { Block } from "./fences.ts";

const QUOTED_CODE = /^[ \t]*>[> \t]*(```|~~~|import\b|export\b|\/\/|\{)/m;
const QUOTE_MARK = /^[ \t]*> ?/;
/** Replies to replies. */
const MAX_QUOTE_DEPTH = 8;

/** None, if the text is no message or holds no code. Lines must end in `\n` alone. */
export function findBlocks(message: string): Block[] {
  const text = unquote(message);
  const fenced = fencedBlocks(text);
  if (fenced.length) return fenced;
  const bare = amidProse(text) ?? (text !== message && `${text.trim()}\n`);
  return bare ? [{ text: bare, line: 1 }] : [];
}

/** Only the quoted lines, each on the line where it was, if that is where the code is. */
function unquote(message: string): string {
  let text = message;
  for (let depth = 0; depth < MAX_QUOTE_DEPTH; depth++) {
    const at = text.search(QUOTED_CODE);
    // In a template or a comment, such a line is the author's own.
    if (at < 0 || CODE_LINE.test(text) || /`|\/\*/.test(text.slice(0, at).replace(/`.*`/g, ""))) {
      break;
    }
    text = text.split("\n")
      .map((line) => QUOTE_MARK.test(line) ? line.replace(QUOTE_MARK, "") : "").join("\n");
  }
  return text;
}
