/** What the player is given, and what it says of itself. */
import type { View } from "../../core/frame/mod.ts";
import type { Fault, InputChange } from "../../core/kernel/mod.ts";
import type { InputSource, Pane, Stage, StageHost } from "../../core/stage/mod.ts";
import type { LaunchedRun } from "./launch.ts";
import type { MixSetup } from "./setup.ts";

/** The inputs so far, and a moment among them. Times are in ticks. */
export interface Timeline {
  /** What has been played live. After a seek back, the rest is kept until play goes on. */
  readonly changes: readonly InputChange[];
  readonly length: number;
  readonly moment: number;
}

/** A run at tick 0, and who plays it. */
export interface Playable {
  readonly run: LaunchedRun;
  readonly setup: MixSetup;
  /** A replay is fixed. A person or the bot plays live, and replaces the rest of the timeline. */
  readonly input:
    | { readonly kind: "replay"; readonly changes: readonly InputChange[] }
    | { readonly kind: "person"; readonly source: InputSource }
    | { readonly kind: "bot" };
}

export interface PlayerSource<P extends Playable> {
  /** Called again whenever the run on screen cannot reach the tick that is wanted. */
  launch(onFault: (fault: Fault) => void): Promise<P>;
  /** Its run is on the stage, after a load or a seek, and has not yet moved. */
  onShown?(playable: P): void;
  /** The run on the stage has failed. */
  onFault?(fault: Fault, playable: P): void;
  /** It did not launch, or it is live and failed before the moment. The last run stays on screen. */
  onError?(error: unknown): void;
}

export type PlayerPhase =
  | { readonly kind: "empty" | "paused" | "playing" | "ended" | "closed" }
  /** Another source is on its way to the present moment. Until then, the last one plays on. */
  | { readonly kind: "reloading" }
  | { readonly kind: "seeking"; readonly reached: number; readonly then: "paused" | "playing" }
  /** There is nothing that can be played. */
  | { readonly kind: "failed"; readonly error: unknown };

export type PlayerState<P extends Playable> = PlayerPhase & {
  /** On screen, or the goal of a seek. */
  readonly tick: number;
  readonly length: number;
  readonly score: number;
  /** What is on the stage. */
  readonly playable?: P;
  readonly fault?: Fault;
  /** The tick at which a live run ended before its moment, until play has passed it. */
  readonly earlyEnd?: number;
};

export interface PlayerHost<P extends Playable> extends StageHost {
  view(): View;
  /** How a run is to look and sound. If this rejects, the run is not shown. */
  outputsFor(playable: P): Promise<Pick<Pane, "resources" | "speaker" | "guard">>;
  onState(state: PlayerState<P>): void;
}

export interface Player<P extends Playable> {
  readonly stage: Stage;
  /** The present one, or the one that a seek is on its way to. */
  timeline(): Timeline;
  /** Brings a source to a timeline's moment. Default: the present, so an edit comes back to it. */
  load(source: PlayerSource<P>, timeline?: Timeline): Promise<void>;
  /** Only the latest load or seek counts. Each resolves when none is left to do. */
  seek(tick: number): Promise<void>;
  /** It holds across loads and seeks. A new player is paused. */
  setPlaying(playing: boolean): void;
  /** Plays one tick while paused: the recorded one, where there is one. */
  step(): void;
  close(): void;
}
