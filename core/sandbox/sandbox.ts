/** What a host can ask of the sandbox. All that crosses is plain data, and is checked on its way out. */
import type { DebugOptions, DebugTotals } from "../debug/tools.ts";
import type { Guest, GuestPlugin } from "../guest.ts";
import type { Fault } from "../kernel/fault.ts";
import type { Input } from "../kernel/input.ts";
import type { LogLine } from "../kernel/log.ts";
import type { Saves } from "../kernel/save.ts";
import type { Setup, Tuning } from "../setup.ts";
import type { HostedRun } from "../stage/hosted.ts";
import type { CheckOptions, CheckReport } from "./check.ts";
import type { SearchResult } from "./search.ts";

export { type Guest, type GuestPlugin, isGuest, stemOf } from "../guest.ts";

export interface SandboxSetup {
  /** In list order: a built-in plugin by its name, or a guest. */
  readonly plugins: readonly (string | Guest)[];
  /** Guests that the run's guests may import, but that are not themselves switched on. */
  readonly library?: readonly Guest[];
  readonly seed: number;
  readonly tuning?: Tuning;
  readonly revisions?: Setup["revisions"];
  readonly saves?: Saves;
}

export interface SandboxWatchers {
  /**
   * A plugin threw, or exceeded a limit. Unless it is cosmetic the run is over: its next frame says
   * so, and its summary is the last good one. A cosmetic guest is left out, and the run goes on.
   */
  onFault?(fault: Fault): void;
  onLog?(line: LogLine): void;
}

export interface SandboxedRun extends HostedRun {
  /** What the run's plugins have to say against its tuning. */
  readonly warnings: readonly string[];
  /** Of the setup's guests, as `describe` would give them. */
  readonly manifests: readonly GuestPlugin[];
  /** The input of each step that the worker has made so far, the bot's included. */
  readonly played: readonly Input[];
  /** Lets the bot play from the next step on, in place of the inputs given to `step`. */
  useBot(): void;
  /** Takes built-in cosmetic plugins out and puts others in, by name, at any tick. */
  swapCosmetics(left: readonly string[], joined: readonly string[]): void;
  /** @deprecated The earlier name of `swapCosmetics`. */
  recast(left: readonly string[], joined: readonly string[]): void;
  /**
   * The state of each plugin and the last tick's events, as JSON would carry them. A list with more
   * than `maxItems` may come as an `AbridgedList`.
   */
  inspect(
    maxItems?: number,
  ): Promise<{ tick: number; state: Record<string, unknown>; events: string[] }>;
  /** Each save that is fit to store, as it stands. A run that cannot answer gives none. */
  saves(): Promise<Saves>;
  /** Attaches or detaches the debug tools, and reads them. A failed run gives nothing. */
  examine(options: DebugOptions): Promise<DebugTotals | undefined>;
}

/** A guest could not be loaded, or failed before its run began. */
export interface GuestError extends Error {
  readonly fault: Fault;
}

export function isGuestError(error: unknown): error is GuestError {
  return error instanceof Error && "fault" in error;
}

export interface Sandbox {
  /** Reads each guest's manifest. They may import each other. Rejects with a {@link GuestError}. */
  describe(guests: readonly Guest[], library?: readonly Guest[]): Promise<GuestPlugin[]>;
  /**
   * Evaluates the guests afresh, and starts a run at tick 0. It rejects with a {@link GuestError}
   * for a plugin's failure, and with a plain error for a setup that is refused.
   */
  start(setup: SandboxSetup, watchers?: SandboxWatchers): Promise<SandboxedRun>;
  /** Runs `dino check`'s experiments on a setup. It rejects as `start` does, or if aborted. */
  check(setup: SandboxSetup, options?: CheckOptions): Promise<CheckReport>;
  /** Searches for inputs that last this long. Once aborted, it gives what it has found so far. */
  judge(setup: SandboxSetup, ticks: number, signal: AbortSignal): Promise<SearchResult>;
  /**
   * Told the files of the guests under suspicion as soon as a call is slow to return, and told an
   * empty list when it does, so that a host which is closed in between can leave them off next time.
   */
  onStall?(files: readonly string[]): void;
  /** Ends each worker. */
  close(): void;
}
