/** A line of news for the player: something was not saved, or a plugin was switched off. */

export interface Action {
  readonly label: string;
  /** The notice stays after it, since its other actions still stand. */
  readonly keepsNotice?: boolean;
  run(): void;
}

export interface Notice {
  readonly text: string;
  readonly actions: readonly Action[];
}

export type Notify = (text: string, ...actions: Action[]) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
