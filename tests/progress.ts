/** A progress bar that redraws itself on a terminal, and adds a line now and then to a log. */

const BAR_CELLS = 30;
const EVERY_MS = { terminal: 100, log: 30_000 };

export interface Progress {
  advance(): void;
  /** Prints a line that stays, in place of the bar. */
  say(line: string): void;
}

export function createProgress(label: string, total: number): Progress {
  const terminal = Deno.stderr.isTerminal();
  const write = (text: string) => Deno.stderr.writeSync(new TextEncoder().encode(text));
  const erase = () => terminal && write("\r\x1b[K");
  const startMs = performance.now();
  let shownMs = startMs;
  let done = 0;

  return {
    advance() {
      done++;
      const nowMs = performance.now();
      if (nowMs - shownMs < EVERY_MS[terminal ? "terminal" : "log"]) return;
      shownMs = nowMs;
      const bar = "█".repeat(BAR_CELLS * done / total).padEnd(BAR_CELLS, "░");
      const secondsLeft = Math.ceil((nowMs - startMs) / done * (total - done) / 1000);
      erase();
      write(`${label} ${bar} ${done}/${total}, ${secondsLeft} s left${terminal ? "" : "\n"}`);
    },
    say(line) {
      erase();
      console.log(line);
    },
  };
}
