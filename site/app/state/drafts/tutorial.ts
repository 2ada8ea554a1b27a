/** How far the tutorial has got. The Create tab starts it, and the Workshop shows it. */
import * as v from "valibot";
import type { Kind } from "../storage/mod.ts";

const PROGRESS = v.object({
  /** The id of the project that it edits. */
  draft: v.string(),
  /** That project's first text, since an update may change the template. */
  start: v.string(),
  /** Counted from 0. */
  step: v.pipe(v.number(), v.integer(), v.minValue(0)),
  status: v.picklist(["open", "left", "finished"]),
  hasShared: v.boolean(),
});

export type TutorialProgress = v.InferOutput<typeof PROGRESS>;

export const TUTORIAL: Kind<TutorialProgress> = { key: "tutorial", schema: PROGRESS };
