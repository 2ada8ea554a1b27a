/** Writes rows back into the text that they came from, changing only what differs. */
import {
  type Edit,
  editOf,
  insertItem,
  lineBreakBefore,
  removeItem,
  replace,
  rewrite,
} from "../edits.ts";
import { computed, follow, isList, itemsOf, stringOf, textOf, type Value } from "../literal.ts";
import type { Rows } from "./rows.ts";

/** `value` leads to a text of several lines, or to a list with a text for each row. */
export function writeRows(value: Value, rows: Rows): Edit[] {
  const target = follow(value);
  return isList(target) ? writeList(target, rows) : writeLines(target, rows);
}

/** The code for a new text of these rows, laid out as `model` is. */
export function codeLike(model: Value, rows: Rows): string {
  const string = follow(model);
  const { module: { text }, node } = string;
  const spans = spansOf(string);
  const lines = rows.map((row) => escape(row, text[node.from])).join(separatorOf(string, spans));
  return text.slice(node.from, spans[0].from) + lines +
    text.slice(spans[spans.length - 1].to, node.to);
}

interface Span {
  readonly from: number;
  readonly to: number;
}

/** Where each row is written, without the space around it. */
function spansOf(string: Value): Span[] {
  const lines = textOf(string).slice(1, -1).matchAll(/\\n|((?:[^\\\n]+|\\[^n])+)/g);
  return [...lines].flatMap(({ 1: line, index }) => {
    if (!line?.trim()) return [];
    const from = string.node.from + 1 + index + line.length - line.trimStart().length;
    return { from, to: from + line.trim().length };
  });
}

function separatorOf(string: Value, spans: readonly Span[]): string {
  const { module: { text }, node } = string;
  if (node.name === "String") return "\\n";
  const before = text.slice(spans.at(-2)?.to ?? node.from, spans[spans.length - 1].from);
  return /(\n|\\n)[ \t]*$/.exec(before)?.[0] ?? `${lineBreakBefore(string)}  `;
}

function escape(row: string, quote: string): string {
  const escaped = row.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`);
  return quote === "`" ? escaped.replaceAll("${", "\\${") : escaped;
}

function writeLines(string: Value, rows: Rows): Edit[] {
  const { module, node } = string;
  const spans = spansOf(string);
  const lineCount = stringOf(string).split("\n").filter((line) => line.trim()).length;
  if (spans.length !== lineCount) throw computed(string);

  const lines = rows.map((row) => escape(row, module.text[node.from]));
  const kept = spans.slice(0, lines.length);
  const separator = separatorOf(string, spans);
  const added = lines.slice(spans.length).map((line) => separator + line).join("");
  return [
    ...kept.flatMap(({ from, to }, y) => rewrite(module, from, to, lines[y])),
    ...lines.length === spans.length
      ? []
      : [editOf(module, kept[kept.length - 1].to, spans[spans.length - 1].to, added)],
  ];
}

function writeList(list: Value, rows: Rows): Edit[] {
  const all = itemsOf(list);
  const items = all.filter((item) => stringOf(item).trim());
  const quote = textOf(follow(items[0]))[0];
  const codes = rows.map((row) => quote + escape(row, quote) + quote);
  // A row that is a name may stand for other rows too, so it is written out.
  const edits = items.slice(0, rows.length).flatMap((item, y) =>
    stringOf(item).trim() === rows[y] ? [] : replace(item, codes[y])
  );
  if (rows.length === items.length) return edits;
  return edits.concat(
    rows.length > items.length
      ? insertItem(list, all.length, ...codes.slice(items.length))
      : removeItem(list, all.indexOf(items[rows.length]), all.length),
  );
}
