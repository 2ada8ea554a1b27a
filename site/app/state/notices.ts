/** News for the player: something was not saved, a link was copied, the app is ready offline. */
import { type ReadonlySignal, signal } from "@preact/signals";

export interface Action {
  readonly label: string;
  /** The notice stays after it, since its other actions still stand. */
  readonly keepsNotice?: boolean;
  run(): void;
}

export interface Notice {
  readonly text: string;
  /** A `problem` stays until it is dismissed or its cause ends. Plain `news` leaves by itself. */
  readonly kind: "news" | "problem";
  /** Names its cause. It replaces any notice of the same cause. Default: its text. */
  readonly cause?: string;
  readonly actions?: readonly Action[];
}

export interface Notices {
  /** Oldest first. */
  readonly list: ReadonlySignal<readonly Notice[]>;
  show(notice: Notice): void;
  /** Call it when a cause has ended, so that no notice outlives what it tells of. */
  clear(cause: string): void;
}

/** For whatever tells of things, and never shows them. */
export type NoticeSink = Pick<Notices, "show" | "clear">;

/** Long enough to read a line, or to reach for its button. */
const NEWS_MS = { plain: 4000, withAction: 8000 };

/** Tells of a problem. */
export type Notify = (text: string, ...actions: Action[]) => void;

export function causeOf({ cause, text }: Notice): string {
  return cause ?? text;
}

export function createNotices(): Notices {
  const list = signal<readonly Notice[]>([]);
  const keep = (wanted: (notice: Notice) => boolean) => list.peek().filter(wanted);
  return {
    list,
    show(notice) {
      const stands = (other: Notice) =>
        other.kind === "problem" && causeOf(other) !== causeOf(notice);
      list.value = [...keep(stands), notice];
      if (notice.kind === "problem") return;
      const lifeMs = notice.actions?.length ? NEWS_MS.withAction : NEWS_MS.plain;
      setTimeout(() => list.value = keep((other) => other !== notice), lifeMs);
    },
    clear(cause) {
      const rest = keep((notice) => causeOf(notice) !== cause);
      if (rest.length < list.peek().length) list.value = rest;
    },
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
