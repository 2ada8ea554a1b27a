/** The command line's two streams: results on stdout, progress and errors on stderr. */

import { EXIT } from "./command.ts";

const encoder = new TextEncoder();

/** Controls, line separators, and the marks that reorder text: all can forge what a terminal shows. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Spells out unprintable characters as `\u001b`. A line of JSON stays the same JSON. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Writes one line of results. When the reader has gone (`dino sim | head`), the command ends. */
export function printLine(line: string): void {
  if (!write(Deno.stdout, line)) Deno.exit(EXIT.success);
}

/** Writes one line of progress, or an error. */
export function printNotice(line: string): void {
  write(Deno.stderr, line);
}

/** Shows a line on the terminal in place of the last such line. An empty one clears it. */
export function printStatus(line: string): void {
  const fitted = printable(line).slice(0, Deno.consoleSize().columns - 1);
  Deno.stderr.writeSync(encoder.encode(`\r\x1b[K${fitted}`));
}

/** Returns false if the stream's reader has closed it. */
function write(stream: { writeSync(bytes: Uint8Array): number }, line: string): boolean {
  const bytes = encoder.encode(`${printable(line)}\n`);
  try {
    for (let sent = 0; sent < bytes.length;) sent += stream.writeSync(bytes.subarray(sent));
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return false;
    throw error;
  }
}
