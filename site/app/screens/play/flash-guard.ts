/** Loaded only for a run with a guest, since reading each kind of colour takes a library. */
import { createShaper } from "../../../../core/browser/mod.ts";
import { createFlashGuard } from "../../../../core/frame/mod.ts";
import { translate } from "../../../languages/mod.ts";

/** It remembers what the eye has just seen, so each attempt shares the one. */
export const guard = createFlashGuard({ shaper: createShaper(), translate });
