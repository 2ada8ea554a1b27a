/**
 * What screens share: components, dialogs, and ways to hand something to the device.
 * @module
 */
export { saveBackup } from "./backup.ts";
export { byline } from "./byline.ts";
export { chip } from "./chip.ts";
export { describeStreak, shareDailyResult } from "./daily-result.ts";
export { closeDialogs, openDialogs, showDialog } from "./dialog.ts";
export { Choice, Switch } from "./fields.tsx";
export { useJob } from "./job.tsx";
export { describeKeys, nameKeys } from "./key-names.ts";
export { KnobField } from "./knob.tsx";
export { NextStep } from "./next-step.tsx";
export { NoticeBar } from "./notice.tsx";
export { BOTTOM_HALF, layOutPads, peopleAt, rebound, TOP_HALF } from "./people.ts";
export { Published } from "./published.tsx";
export { createRunView } from "./run-view.ts";
export { canShareFile, notifyOutcome, saveFile, saveReplay, textFile } from "./save.ts";
export { copy, type Outcome, share } from "./send.ts";
export { Source } from "./source.tsx";
