/**
 * JSON with its text set apart from its structure. Each compresses far better alone than the two
 * do mixed, where every phrase is cut short by quotes and brackets.
 */

/** A string with this many uses is a tag of some kind, and so is part of the structure. */
const TAG_USES = 12;
/** DELETE is in no prose, and JSON writes it as one byte. */
const SEPARATOR = "\x7f";

/** The result is JSON too: the structure, with "" for each piece of text, and then the pieces. */
export function packJson(json: string): string {
  const uses = new Map<string, number>();
  mapStrings(JSON.parse(json), (text) => {
    uses.set(text, (uses.get(text) ?? 0) + 1);
    return text;
  });
  const pieces: string[] = [];
  const structure = mapStrings(JSON.parse(json), (text) => {
    if (text && (uses.get(text)! >= TAG_USES || text.includes(SEPARATOR))) return text;
    pieces.push(text);
    return "";
  });
  return `[${structure},${JSON.stringify(pieces.join(SEPARATOR))}]`;
}

/** The JSON that was packed. */
export function unpackJson(packed: string): string {
  const [structure, joined]: [unknown, string] = JSON.parse(packed);
  const pieces = joined.split(SEPARATOR);
  let next = 0;
  return mapStrings(structure, (text) => text || pieces[next++]);
}

function mapStrings(data: unknown, change: (text: string) => string): string {
  return JSON.stringify(data, (_, value) => typeof value === "string" ? change(value) : value);
}
