/**
 * What screens share: components, dialogs, and ways to hand something to the device.
 * @module
 */
export { saveBackup } from "./backup.ts";
export { byline } from "./byline.ts";
export { CardTitle } from "./card-title.tsx";
export { shareDailyResult } from "./daily-result.ts";
export { describeStreak } from "./streak.ts";
export { setDialogHost, showDialog } from "./dialog.tsx";
export { Choice, Switch } from "./fields.tsx";
export { useJob } from "./job.tsx";
export { describeKeys, nameKeys } from "./key-names.ts";
export { KnobField } from "./knob.tsx";
export { describeValue, nameOfMode } from "./tuning-words.ts";
export { useSetup } from "./use-setup.ts";
export { NextStep } from "./next-step.tsx";
export { BOTTOM_HALF, passTitle, peopleAt, rebound, TOP_HALF } from "./people.ts";
export { layOutPads } from "./pads.ts";
export { Published } from "./published.tsx";
export { createRunView } from "./run-view.ts";
export { createSlowMotionNotice } from "./slow-motion.ts";
export {
  canShareFile,
  notifyOutcome,
  saveFile,
  saveReplay,
  showOutcome,
  textFile,
} from "./save.ts";
export { copy, type Outcome, share } from "./send.ts";
export { Source, Sources } from "./source.tsx";
export { Slider } from "./slider.tsx";
export { borrowSpeaker } from "./speaker.ts";
export { ask } from "./ask.tsx";
export { Button } from "./button.tsx";
export { Frame } from "./frame.tsx";
export { Icon, type IconName } from "./icon.tsx";
export { addedMods, describeMix, nameOfGame, nameOfMix } from "./mix-words.ts";
export { NoticeArea } from "./notices.tsx";
export { Section } from "./section.tsx";
export { MixPicture, ModPicture } from "./pictures/mod.tsx";
export { useBufferedInput } from "./use-buffered-input.ts";
export { useId } from "./use-id.ts";
