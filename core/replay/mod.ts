/**
 * Running it again: snapshots, replays and their verification, and the bot, which finds its inputs
 * by trying them on the real rules. None of it knows a game.
 * @module
 */
export { type Bot, type BotOptions, createBot } from "./bot.ts";
export { playBack } from "./playback.ts";
export { makeReplay, MAX_REPLAY_TICKS, type PlayedRun, type Replay } from "./replay.ts";
export { loadSetup, recordingOf, type ReplayHost, setupOf, startReplay } from "./restore.ts";
export { changesIn } from "./tracks.ts";
export { type Verification, type VerifyOptions, verifyReplay } from "./verify.ts";
export { restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";
export { type DeadEnd, GRID_TICKS } from "./solver.ts";
