/** Says on stderr what a long command is doing: in place on a terminal, else in a line now and then. */
import { printNotice, printStatus } from "./output.ts";

const TERMINAL_EVERY_MS = 200;
const PIPED_EVERY_MS = 5000;

export interface Progress extends Disposable {
  /** Writes a line that stays. */
  printNotice(line: string): void;
}

/** `describe` is asked each time that there is a line to show. Dispose of it before printing more. */
export function showProgress(describe: () => string): Progress {
  const isTerminal = Deno.stderr.isTerminal();
  const startMs = performance.now();
  const line = () => `${describe()} (${Math.round((performance.now() - startMs) / 1000)} s)`;
  const timer = isTerminal
    ? setInterval(() => printStatus(line()), TERMINAL_EVERY_MS)
    : setInterval(() => printNotice(line()), PIPED_EVERY_MS);
  return {
    printNotice(notice) {
      if (isTerminal) printStatus("");
      printNotice(notice);
    },
    [Symbol.dispose]() {
      clearInterval(timer);
      if (isTerminal) printStatus("");
    },
  };
}
