/** Markdown's fences, as loosely as chat apps take them: one may share its line with other text. */
import { createScanner, lineAt } from "../../../core/tokens.ts";
import { CODE_LINE } from "./prose.ts";

export interface Block {
  readonly text: string;
  /** Where it is in the message, counted from 1. */
  readonly line: number;
  /** The script's name that stands over it or in its first comment, such as `levels.ts`. */
  readonly name?: string;
}

const OPENING = /`{3,}|(?<=^[ \t]{0,16})~{3,}/gm;
/** A language's name, and perhaps a title, with nothing after it on the line. */
const INFO = /^[ \t]*(?:(?!import\b|export\b)[\w+#.:-]+(?: [\w.="' -]*)?)?\n/;
const MAX_INFO_LENGTH = 200;
const SCRIPT_NAME = /[\w-][\w.-]{0,80}\.m?[jt]s\b/g;
const OTHER_LANGUAGE = /^\s*(sh|bash|shell|console|zsh|text|txt|ini|css|html|diff)\b/i;
/** No message has more, and each may cost a reading of all that follows it. */
const MAX_BLOCKS = 32;

export function fencedBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  const opening = new RegExp(OPENING);
  let end = 0;
  for (let match; blocks.length < MAX_BLOCKS && (match = opening.exec(text));) {
    const prose = text.slice(end, match.index);
    if (!blocks.length && isSource(prose)) break;
    const [fence] = match;
    const afterFence = match.index + fence.length;
    const info = INFO.exec(text.slice(afterFence, afterFence + MAX_INFO_LENGTH))?.[0] ?? "";
    const start = afterFence + info.length;
    const closing = findClosing(text, start, fence, !OTHER_LANGUAGE.test(info));

    const lastLine = prose.slice(prose.lastIndexOf("\n") + 1);
    const indent = new RegExp(`^[ \\t]{0,${lastLine.trim() ? 0 : lastLine.length}}`, "gm");
    const code = text.slice(start, closing).replace(indent, "").trimEnd();
    const heading = prose.trimEnd().slice(-MAX_INFO_LENGTH).split("\n").at(-1);
    const comment = /^\/\/.*/.exec(code.slice(0, MAX_INFO_LENGTH))?.[0] ?? "";
    blocks.push({
      text: `${code}\n`,
      line: lineAt(text, match.index),
      name: `${heading} ${comment} ${info}`.match(SCRIPT_NAME)?.at(-1),
    });
    for (end = closing; text[end] === fence[0];) end++;
    opening.lastIndex = end;
  }
  return blocks;
}

/** Whether a fence after this would end some code, or be in its template, string or comment. */
function isSource(before: string): boolean {
  return CODE_LINE.test(before) || /[;{}]$/m.test(before) || before.split("`").length % 2 === 0 ||
    before.lastIndexOf("/*") > before.lastIndexOf("*/") || /[(=,[]\s?["']$/.test(before.slice(-3));
}

/** A fence in the code's own comment or template does not count. One that is missing is the end. */
function findClosing(text: string, start: number, fence: string, isScript: boolean): number {
  const scanner = createScanner(text, start);
  for (let token; isScript && (token = scanner.next());) {
    if (text.startsWith(fence, token.from)) return token.from;
  }
  // A slip, such as a template that is never closed, can hide the fence from the scanner.
  const first = text.slice(start).search(new RegExp(isScript ? `^[ \\t]*${fence}` : fence, "m"));
  return first < 0 ? text.length : start + first;
}
