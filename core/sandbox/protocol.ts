/** What the sandbox's three layers say to each other. */
import type { DebugOptions } from "../debug/tools.ts";
import type { View } from "../frame/frame.ts";
import type { Input, InputChange } from "../kernel/input.ts";
import type { Saves } from "../kernel/save.ts";
import type { Tuning } from "../setup.ts";
import type { CheckTerms } from "./check.ts";
import type { Guest } from "./sandbox.ts";

/** The engine and the built-in plugins, as ES modules for QuickJS. */
export interface RuntimeBundle {
  /** Each module's source, by its name. */
  readonly modules: Readonly<Record<string, string>>;
  /** The name of the module that is `inside/mod.ts`. */
  readonly main: string;
  /** The name of the module whose default export is a `Search`. */
  readonly search: string;
  /** The name of the module that exports a `Check`, as `checkInSteps`. */
  readonly check: string;
  /** The module behind each specifier that a guest may import, such as `dino/<name>`. */
  readonly importMap: Readonly<Record<string, string>>;
  /** The built-in plugins that a guest of the same name may stand in for. */
  readonly remixable: readonly string[];
}

/** All that a sandbox is made from. */
export interface SandboxFiles {
  /** `worker/mod.ts`, bundled. */
  readonly worker: string;
  readonly quickJs: WebAssembly.Module;
  readonly runtime: RuntimeBundle;
}

export interface InnerSetup {
  /** A built-in plugin by its name, or a guest by its index. */
  readonly plugins: readonly (string | number)[];
  readonly seed: number;
  readonly tuning?: Tuning;
  readonly revisions?: Readonly<Record<string, number>>;
  readonly saves?: Saves;
}

/** What the run inside can be asked. Each has one answer, in JSON. */
export type InnerCall =
  | { readonly op: "describe"; readonly guest: number }
  | { readonly op: "start"; readonly setup: InnerSetup }
  | { readonly op: "check"; readonly setup: InnerSetup; readonly terms: CheckTerms }
  /** Lets the check go on to its next pause. */
  | { readonly op: "continueCheck"; readonly timeUsed: number }
  /** Starts the search, or lets it go on. */
  | { readonly op: "search"; readonly setup: InnerSetup; readonly ticks: number }
  | { readonly op: "step"; readonly inputs: Input[] }
  | { readonly op: "draw"; readonly view: View }
  | { readonly op: "examine"; readonly options: DebugOptions }
  /** Detaches and attaches built-in cosmetic plugins. */
  | {
    readonly op: "swapCosmetics";
    readonly left: readonly string[];
    readonly joined: readonly string[];
  }
  /** `changes` are the inputs so far, which only the host has kept. */
  | { readonly op: "useBot"; readonly changes: readonly InputChange[] }
  /** `result` is a summary with an empty hash, for a state that is too much to hash. */
  | { readonly op: "summary" | "result" | "saves" | "close" }
  | { readonly op: "inspect"; readonly maxItems?: number };

export type Call =
  | InnerCall
  | { readonly op: "boot"; readonly quickJs: WebAssembly.Module; readonly runtime: RuntimeBundle }
  /** Evaluates built-in plugins. No guest has run yet, so a spare worker can do this in advance. */
  | { readonly op: "install"; readonly names: readonly string[] }
  /** Evaluates the first `count` guests, and whichever others they import. */
  | { readonly op: "load"; readonly guests: readonly Guest[]; readonly count: number };

/** How long some work took. A browser has no processor time, and gives the clock's for both. */
export interface Duration {
  readonly clockMs: number;
  readonly cpuMs: number;
}

export interface Answer {
  /** Of a stretch of the check. */
  readonly took?: Duration;
  readonly json: string;
  /** A frame's commands. */
  readonly commands?: Float64Array;
  /** Where the time has gone, which the worker measures and the inside never learns. */
  readonly spentMs?: Readonly<Record<string, number>>;
}

/** Whose code is running. */
export interface Turn {
  /** An index into the guests that were loaded, or -1 before any has run. */
  readonly guest: number;
  readonly hook: string;
  readonly tick: number;
}

/** The limits that a plugin's state alone can exceed. */
export type Limit = "time" | "pace" | "memory" | "depth" | "answer";

/** A measurement of one plugin's state. */
export interface StateSize {
  readonly plugin: string;
  readonly tick: number;
  readonly bytes: number;
  /** The key that holds the most. */
  readonly largest: string;
  readonly depth: number;
  readonly cyclic: boolean;
}

/** Stands for a long list, in an inspection that was given `maxItems`. */
export interface AbridgedList {
  readonly $length: number;
  readonly $first: ArrayLike<unknown>;
}

/** A limit was exceeded or a rule broken, so the instance can go no further. */
export interface Violation extends Turn {
  readonly message: string;
  readonly place: string;
  readonly limit?: Limit;
  /** The turn's hook had returned, so the engine was at work. */
  readonly betweenHooks?: boolean;
}

/** The worker's answer to one batch of calls. */
export interface Reply {
  readonly answers: readonly Answer[];
  /** The time spent on its steps alone. */
  readonly stepMs: number;
  /** The time spent on its draws alone. */
  readonly drawMs: number;
  /** The guest that has done the most work. */
  readonly busiest: number;
}

export type Report =
  | { readonly kind: "reply"; readonly reply: Reply }
  | { readonly kind: "violation"; readonly violation: Violation }
  /** A log line, a fault or the size of a state. */
  | { readonly kind: "note"; readonly json: string }
  /** Another guest is about to run. It is sent first, since a native call may never return. */
  | { readonly kind: "turn"; readonly guest: number }
  /** A turn is going on for long, but within its limit. */
  | { readonly kind: "working" }
  /** The engine has been at work for long, with no guest's hook running. */
  | { readonly kind: "between-hooks" }
  | { readonly kind: "progress" };

/** The calls that code in QuickJS can make to the worker. Guests never hold them. */
export interface HostCalls {
  enter(guest: number, hook: string, tick: number): void;
  /** Ends a guest's hook, by running the promise callbacks that it has left behind. */
  leave(): void;
  /** A tick has begun, so whatever came before it was not endless. */
  progress(): void;
  /** Evaluates the guests again, as new modules that share no variable with the old. */
  reload(): void;
  note(json: string): void;
  /** Says whose time this is, while the debug tools are on. */
  meter(account: string): void;
  /** Runs a native function. `write` is given the new bytes of each typed array among `values`. */
  native(
    name: string,
    kinds: string,
    write: (index: number, bytes: ArrayBuffer) => void,
    ...values: unknown[]
  ): number | undefined;
  /** Reports a violation, which ends the instance. */
  abort(message: string, place: string): void;
}

/** In a frame's `mapViews`, it stands for the view that the last frame had in that place. */
export const SAME_VIEW = "same";

/** The `hook` of a fault that a plugin's state caused, by its size or its depth. */
export const IN_STATE = "its state";

/** The `hook` of a fault at the top level of a file, or in its manifest. */
export const LOADING = "its file";

/** A guest's name in stack traces, where a real file name might not be told from what is round it. */
export function moduleName(guest: number): string {
  return `guest-${guest}`;
}

/** The names that a module of the runtime bundle exports. */
export function exportsOf(code = ""): string[] {
  return /export\s*\{([^}]*)\}/.exec(code)?.[1].match(/\w+(?=,|$)/g) ?? [];
}
