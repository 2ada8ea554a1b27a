/** A file of its own, so that the controls do not wait for the sound. */
export { createSpeaker } from "../../../../core/browser/mod.ts";
