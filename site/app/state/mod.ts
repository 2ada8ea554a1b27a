/**
 * What the app knows, as signals: the mode that is being played, and all that the device stores.
 * Nothing here draws.
 * @module
 */
export { appAddress, readSeed, WORKSHOP_FRAGMENT } from "./address.ts";
export { type App, openApp, type PlayApp } from "./app.ts";
export { prepareChallenge, raceOwn } from "./challenge.ts";
export { dailyFragment, type DailyLink, findDailyLink } from "./daily-link.ts";
export { addDay, dayAt, readDays, seedOf, streakAt } from "./daily.ts";
export { findDraftOf, noteCopies, withoutCopies } from "./draft-copies.ts";
export { gallery, isAbsent } from "./gallery.ts";
export { askHost, host } from "./host.ts";
export { createKeyLabels, type KeyLabels } from "./key-labels.ts";
export { listLanguages } from "./language.ts";
export { type Challenge, dailyMode, FRONT_MIX, isRace, type Mode } from "./mode.ts";
export {
  type Action,
  causeOf,
  createNotices,
  messageOf,
  type Notices,
  type Notify,
} from "./notices.ts";
export { noteOrigin, originOf } from "./origins.ts";
export type { Playing } from "./playing.ts";
export { listPublications } from "./publications.ts";
export {
  findCopies,
  fingerprintOf,
  isUnlistedId,
  listAwaited,
  publicationsOf,
  publishDraft,
  unlistedIdOf,
  withdrawCopies,
} from "./publisher.ts";
export { receiveMix, remix, UNOPENED } from "./received.ts";
export {
  addResult,
  clearResults,
  type KeyPart,
  listTables,
  parseRecordKey,
  raceKey,
  readResults,
  recordKey,
  type Result,
} from "./records.ts";
export {
  clearSavedReplays,
  keepIfBest,
  keepLatest,
  readSavedReplay,
  REPLAY_SCHEMA,
  TO_REPLAY_2,
} from "./replays.ts";
export type { Route, Tab } from "./route.ts";
export { linkToDraft, linkVersions, readSave, resetSave, writeSave } from "./saves.ts";
export { openSettings, REDUCED_MOTION, SETTINGS, type Settings, soundOf } from "./settings.ts";
export { type LocalStore, openLocalStore, warnOnceIfRefused } from "./storage/mod.ts";
export { until } from "./until.ts";
