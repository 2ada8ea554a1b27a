/** Reads and rewrites a manifest as text. Nothing is run, and the rest need not even parse. */

const EXPORTED = /^[ \t]*export\s+default\s+definePlugin\(\s*\{/m;
const ANY = /^(?![ \t]*(?:\/\/|\/?\*)).*?\bdefinePlugin\(\s*\{/m;
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`/;
const TOKEN = new RegExp(`(${COMMENT.source})|(${STRING.source})|[\\w$]+|\\S`, "g");

interface Property {
  readonly from: number;
  /** Before its comma. */
  readonly to: number;
  /** After its comma. */
  readonly end: number;
  /** Its value, if that is one string. */
  readonly text?: string;
}

export function readField(source: string, key: string): string | undefined {
  return findProperty(source, key)?.text;
}

/** Sets a field, or adds it. A source with no manifest comes back as it was. */
export function writeField(source: string, key: string, text: string): string {
  const field = `${key}: ${JSON.stringify(text)}`;
  const property = findProperty(source, key);
  if (property) return source.slice(0, property.from) + field + source.slice(property.to);
  const name = findProperty(source, "name");
  if (name) return `${source.slice(0, name.to)},\n  ${field}${source.slice(name.to)}`;
  const start = findManifest(source);
  return start ? `${source.slice(0, start)}\n  ${field},${source.slice(start)}` : source;
}

export function removeField(source: string, key: string): string {
  const property = findProperty(source, key);
  if (!property) return source;
  const [before, after] = [source.slice(0, property.from), source.slice(property.end)];
  const lineStart = before.lastIndexOf("\n") + 1;
  const aloneOnLine = !before.slice(lineStart).trim() && /^\r?\n/.test(after);
  return aloneOnLine ? before.slice(0, lineStart) + after.replace(/^\r?\n/, "") : before + after;
}

/** Just inside its opening brace. */
function findManifest(source: string): number | undefined {
  const match = EXPORTED.exec(source) ?? ANY.exec(source);
  return match ? match.index + match[0].length : undefined;
}

function findProperty(source: string, key: string): Property | undefined {
  const start = findManifest(source);
  if (!start) return;
  let depth = 0;
  let tokens: RegExpExecArray[] = [];
  for (const token of source.slice(start).matchAll(TOKEN)) {
    const [text, comment] = token;
    if (comment) continue;
    if (depth || (text !== "," && text !== "}")) {
      if ("([{".includes(text)) depth++;
      if (")]}".includes(text)) depth--;
      tokens.push(token);
    } else if (tokens.length && (stringIn(tokens[0]) ?? tokens[0][0]) === key) {
      const last = tokens[tokens.length - 1];
      const to = start + last.index + last[0].length;
      return {
        from: start + tokens[0].index,
        to,
        end: text === "," ? start + token.index + 1 : to,
        text: tokens.length === 3 ? stringIn(last) : undefined,
      };
    } else if (text === "}") return;
    else tokens = [];
  }
}

function stringIn([, , string]: RegExpExecArray): string | undefined {
  return string?.slice(1, -1).replace(/\\(["'`\\])/g, "$1");
}
