/** A save file, for the command line: a JSON object that holds each plugin's save by its name. */
import { type Node, type ParseError, parseTree } from "jsonc-parser";
import { isSave, type Save, saveProblem, type Saves } from "../../core/saves.ts";
import { excerpt } from "../../core/text.ts";
import { decodeText } from "./text.ts";

const MEGABYTE = 1024 * 1024;
export const MAX_SAVE_FILE_BYTES = 16 * MEGABYTE;
const EXAMPLE = '{ "shop": { "coins": 5 } }';

export class SaveFileError extends Error {
  override readonly name = "SaveFileError";
}

/** Comments and trailing commas are allowed, and an empty file holds no saves. */
export function readSaveFile(bytes: Uint8Array): Saves {
  if (bytes.length > MAX_SAVE_FILE_BYTES) {
    throw new SaveFileError(`It is too large: the limit is ${MAX_SAVE_FILE_BYTES / MEGABYTE} MB.`);
  }
  const text = decodeText(bytes);
  if (text === undefined) throw new SaveFileError("It is not text.");
  return Object.fromEntries(
    parse(text).map(([name, save]): [string, Save] => {
      if (isSave(save)) return [name, save];
      throw new SaveFileError(`In ${JSON.stringify(excerpt(name))}: ${saveProblem(save)}`);
    }),
  );
}

/** JSON may leave these bare, but a file that holds them is not taken for text. */
const HIGH_CONTROLS = /[\x7f-\x9f]/g;

export function writeSaveFile(saves: Saves): string {
  const escape = (control: string) => `\\u00${control.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(saves, null, 2).replace(HIGH_CONTROLS, escape)}\n`;
}

function parse(text: string): [string, unknown][] {
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length) {
      const lines = text.slice(0, errors[0].offset).split("\n");
      const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
      throw new SaveFileError(`It is not valid JSON at ${place}.`);
    }
    if (!root) return [];
    if (root.type === "object") return entriesOf(root);
    throw new SaveFileError(`It must hold an object keyed by plugin name, such as ${EXAMPLE}.`);
  } catch (error) {
    // The parser calls itself for each bracket.
    throw error instanceof RangeError ? new SaveFileError("It is nested too deep.") : error;
  }
}

function entriesOf({ children = [] }: Node): [string, unknown][] {
  return children.map(({ children: [key, value] = [] }) => [key.value, valueOf(value)]);
}

/** The library's own values would lose a key called `__proto__`, or have no prototype. */
function valueOf(node: Node): unknown {
  if (node.type === "object") return Object.fromEntries(entriesOf(node));
  if (node.type === "array") return node.children?.map(valueOf);
  // JSON writes -0 as 0, and a replay must start from the same number as its run.
  return node.value === 0 ? 0 : node.value;
}
