/** All that is needed only once a run has paused or ended, or is left. `load-after-run.ts` loads it. */
export { offerCopy } from "./copy-mix.ts";
export { showOffers } from "./offers.tsx";
export { saveResult } from "./result.ts";
export { saveEvidence } from "./save-evidence.ts";
export { forgetUnfinished, recordUnfinished, storeIfBest } from "./unfinished.ts";
