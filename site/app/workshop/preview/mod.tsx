/** The live preview. */
import type { Guest, GuestPlugin } from "../../../../core/sandbox/sandbox.ts";
import type { Tuning } from "../../../../core/setup.ts";
import type { Arcade } from "../../arcade.ts";
import type { Problem } from "../problem.ts";

export interface PreviewResult {
  readonly source: string;
  readonly plugin?: GuestPlugin;
  readonly problems: Problem[];
  readonly tuning?: Tuning;
  readonly game?: string;
}

export interface PreviewProps {
  arcade: Arcade;
  draft: { id: string; guest: Guest };
  runs: number;
  compact: boolean;
  onResult(result: PreviewResult): void;
}

export function Preview(_props: PreviewProps) {
  return <div class="live" />;
}
