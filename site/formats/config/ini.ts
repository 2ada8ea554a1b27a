/**
 * Reads INI. The `ini` package is not used because it gives no line numbers, lets the last of two
 * duplicates win in silence, and takes a line that it cannot read for a key.
 */
import { excerpt } from "../../../core/text.ts";
import type { Section } from "./entry.ts";
import { ConfigError } from "./error.ts";

/** A quoted string, in which nothing is special, or else a comment. */
const QUOTED_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'|((?:[;#]|\/\/).*|\/\*[^]*?\*\/)/g;
const HEADING = /^\[([^\]]*)\]$/;
const ASSIGNMENT = /^("(?:[^"\\]|\\.)*"|[^=:]+)\s?[=:](.*)$/;

export function parseIni(text: string): Section[] {
  let section: Section = { entries: [] };
  const sections = [section];
  for (const [index, typed] of withoutComments(text).split("\n").entries()) {
    const line = index + 1;
    const content = typed.trim();
    if (!content) continue;

    const heading = HEADING.exec(content);
    const assignment = ASSIGNMENT.exec(content);
    if (heading) {
      section = { heading: { name: unquote(heading[1]), line }, entries: [] };
      sections.push(section);
    } else if (assignment) {
      const [, key, value] = assignment;
      // A comma at the end is a habit from JSON.
      section.entries.push({ key: unquote(key), value: unquote(value.replace(/,$/, "")), line });
    } else {
      const remedy = 'Write "key = value" or "[plugin]", or start a comment with ";".';
      throw new ConfigError(`Cannot read "${excerpt(content)}". ${remedy}`, line);
    }
  }
  return sections;
}

/** A comment's line breaks stay, so that the lines after it keep their numbers. */
function withoutComments(text: string): string {
  return text.replace(QUOTED_OR_COMMENT, (token, comment?: string) => {
    return comment ? comment.replace(/.+/g, "") : token;
  });
}

/** Double quotes allow JSON's escapes, so that any text can be written. */
function unquote(typed: string): string {
  const text = typed.trim();
  if (!/^(["']).*\1$/.test(text)) return text;
  try {
    return String(JSON.parse(text));
  } catch {
    return text.slice(1, -1);
  }
}
