/** Something wrong with the draft, in plain words. */
export interface Problem {
  readonly message: string;
  /** The file that `line` is in. Without one, it is the main file. */
  readonly file?: string;
  /** Counted from 1. A problem without one is about the plugin as a whole. */
  readonly line?: number;
  /** An error stops the plugin from running. A warning is what `dino check` would say. */
  readonly severity: "error" | "warning";
}
