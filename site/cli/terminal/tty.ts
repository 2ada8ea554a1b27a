/** Puts the terminal in raw mode, and restores it, however the program ends or is stopped. */
import type { Capabilities } from "./capabilities.ts";
import { CSI } from "./diff.ts";
import { nowMs } from "./clock.ts";
import type { GridSize } from "./grid.ts";
import { isShellJob, stopJob } from "./job.ts";
import { readEvents, type TerminalEvent } from "./events.ts";

export interface TerminalWatchers {
  onEvent(event: TerminalEvent, timeMs: number): void;
  /** The screen has a new size, or was used by another program. Either way, it may hold anything. */
  onReset(): void;
  /** Ctrl-C, a signal, or the terminal has gone. `status` is what a shell would report. */
  onInterrupt(status: number): void;
}

export interface Terminal {
  size(): GridSize;
  write(text: string): void;
  close(): void;
}

/** In the order in which they are set. Each is undone in reverse. */
const MODES = [
  { on: "?1049h", off: "?1049l" }, // The second screen, which leaves the shell's lines alone.
  { on: "?25l", off: "?25h" }, // No cursor.
  { on: "?7l", off: "?7h" }, // No wrapping.
  { on: "?1004h", off: "?1004l" }, // Reports of the focus.
  { on: "?1002h", off: "?1002l" }, // Reports of the mouse, while it is down.
  { on: "?1006h", off: "?1006l" }, // Those in decimal.
  { on: ">15u", off: "<u" }, // The kitty keyboard protocol, which other terminals ignore.
];
const ASK_ABOUT_KEYBOARD = `${CSI}?u`;
const ENTER = MODES.map(({ on }) => CSI + on).join("") + ASK_ABOUT_KEYBOARD;
const LEAVE = `${CSI}m` + MODES.map(({ off }) => CSI + off).reverse().join("");

/** An escape with nothing after it for this long is the key, and not the start of a sequence. */
const ESCAPE_MS = 50;
/** For a serial line, or anything else that does not know its size. */
const DEFAULT_SIZE = { columns: 80, rows: 24 };
/** 128 and the signal's number. */
const STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };
const HAS_JOBS = Deno.build.os !== "windows";

export function hasTerminal(): boolean {
  return Deno.stdin.isTerminal() && Deno.stdout.isTerminal();
}

/** It listens until the process ends, since a read of the keyboard cannot be called off. */
export function openTerminal({ controls }: Capabilities, watchers: TerminalWatchers): Terminal {
  const encoder = new TextEncoder();
  let state: "active" | "suspended" | "closed" = "suspended";

  /** A terminal that has hung up fails at everything. */
  function attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch {
      queueMicrotask(() => watchers.onInterrupt(STATUS.SIGHUP));
    }
  }

  function write(text: string): void {
    if (state !== "active") return;
    const bytes = encoder.encode(text);
    attempt(() => {
      for (let sent = 0; sent < bytes.length;) sent += Deno.stdout.writeSync(bytes.subarray(sent));
    });
  }

  function enter(): void {
    if (state !== "suspended") return;
    state = "active";
    attempt(() => Deno.stdin.setRaw(true));
    if (controls) write(ENTER);
  }

  function restore(next: typeof state): void {
    if (state === "active") {
      write(controls ? LEAVE : "\r\n");
      attempt(() => Deno.stdin.setRaw(false));
    }
    state = next;
  }

  /** Returns once the shell has let the job go on. */
  function suspend(): void {
    watchers.onEvent({ kind: "blur" }, nowMs());
    restore("suspended");
    stopJob();
    enter();
    watchers.onReset();
  }

  /** A raw terminal sends these as keys, and not as signals. */
  function handle(event: TerminalEvent): void {
    if (state !== "active") return;
    if (event.kind !== "key" || !event.ctrl || event.motion === "release") {
      return watchers.onEvent(event, nowMs());
    }
    if (event.code === "KeyC") watchers.onInterrupt(STATUS.SIGINT);
    if (event.code === "KeyL") watchers.onReset();
    if (event.code === "KeyZ" && HAS_JOBS && isShellJob()) suspend();
  }

  async function listen(): Promise<void> {
    const bytes = new Uint8Array(1024);
    const decoder = new TextDecoder();
    let waiting = "";
    let timer: ReturnType<typeof setTimeout> | undefined;
    function read(text: string, final: boolean): void {
      const { events, rest } = readEvents(waiting + text, final);
      waiting = rest;
      clearTimeout(timer);
      if (rest) timer = setTimeout(() => read("", true), ESCAPE_MS);
      events.forEach(handle);
    }
    for (let count; (count = await Deno.stdin.read(bytes).catch(() => null)) !== null;) {
      read(decoder.decode(bytes.subarray(0, count), { stream: true }), false);
    }
    watchers.onInterrupt(STATUS.SIGHUP);
  }

  const close = () => restore("closed");
  for (const event of ["unload", "error", "unhandledrejection"]) addEventListener(event, close);
  Deno.addSignalListener("SIGINT", () => watchers.onInterrupt(STATUS.SIGINT));
  if (HAS_JOBS) {
    for (const signal of ["SIGHUP", "SIGQUIT", "SIGTERM"] as const) {
      Deno.addSignalListener(signal, () => watchers.onInterrupt(STATUS[signal]));
    }
    Deno.addSignalListener("SIGWINCH", watchers.onReset);
  }
  enter();
  listen();

  return {
    write,
    close,
    size() {
      const size = attempt(Deno.consoleSize);
      return size?.columns && size.rows ? size : DEFAULT_SIZE;
    },
  };
}
