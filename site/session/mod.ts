/**
 * From what someone wants to play to a run, for the app, the command line and the gallery alike.
 *
 * A link or a replay becomes a mix, a mix becomes a setup, and a setup is launched. Nothing here
 * touches the DOM or Deno.
 * @module
 */
export {
  type Catalogue,
  createCatalogue,
  hasSwitch,
  isReserved,
  isService,
  switchedMods,
  usualPlugins,
} from "./catalogue.ts";
export {
  hasMod,
  modeKeys,
  modeOf,
  tuningOf,
  usualValue,
  withMatchingMode,
  withMod,
  withMode,
  withTuning,
  withValue,
} from "./edit.ts";
export { MixError } from "./error.ts";
export { type Example, examplesIn, questProjectIn } from "./examples.ts";
export { choosableGuests, type DescribedGuests, describeGuests, withImports } from "./guests.ts";
export { launch, type LaunchedRun, launchNatively, type SandboxSource } from "./launch.ts";
export { mixOfPayload, payloadOfPlugins, payloadOfSetup } from "./link.ts";
export type { Mix } from "./mix.ts";
export { createPlayer, EMPTY_TIMELINE } from "./player.ts";
export type { Playable, Player, PlayerState, Timeline } from "./player-types.ts";
export { hasQuest, QUEST_MIX, QUEST_NAME } from "./quest.ts";
export { mixOfReplay, recordingOf } from "./replay.ts";
export { gameOf, requirementsOf } from "./requirements.ts";
export { assertAmong, dropUnfitTuning, resolveMix } from "./resolve.ts";
export { identityOf, rulesKey } from "./rules-key.ts";
export {
  forSandbox,
  type MixSetup,
  rulesOnly,
  type RunSetup,
  withoutBuiltInSkins,
} from "./setup.ts";
export { type Verification, type VerifyOptions, verifyReplay } from "./verify.ts";
