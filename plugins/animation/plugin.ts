/** The thin plugin: it steps the rules' animators, and puts their clip events on the bus. */
import { defineEvent, definePlugin, defineSlot, type Game, type Slot } from "dino";
import { animate, type Animator } from "./animator.ts";

/** A clip has passed one of its `events`, such as a footstep. */
export const Cued = defineEvent<{ animator: Animator; name: string }>("Cued");

/** Limits root motion: given the `dx` that a creature asks for, say how much of it is allowed. */
export const rootMotion: Slot<(game: Game, animator: Animator, dx: number) => number> = defineSlot(
  "rootMotion",
);

/** The state of the animation plugin. */
export interface Animation {
  /** Spawn creatures into this. Each is animated in `postUpdate`. */
  animators: Animator[];
}

export default definePlugin({
  name: "animation",
  title: "Animation",
  description: "Skeletons, clips and state machines, for other plugins to use.",
  // Root motion is clipped from where bodies are after this tick's step.
  after: ["physics"],
  state: (): Animation => ({ animators: [] }),
  postUpdate(game, { animators }) {
    const limits = game.added(rootMotion);
    for (const animator of animators) {
      const move = (asked: number) =>
        limits.reduce((dx, limit) => limit(game, animator, dx), asked);
      animate(animator, game.dt, move);
      for (const name of animator.events) game.emit(Cued, { animator, name });
    }
  },
});
