/**
 * Running it again: snapshots, replays and their verification, and the bot, which finds its inputs
 * by trying them on the real rules. None of it knows a game.
 * @module
 */
export { type Bot, type BotOptions, createBot } from "./bot.ts";
export { playBack } from "./playback.ts";
export {
  makeReplay,
  MAX_REPLAY_HOURS,
  MAX_REPLAY_TICKS,
  type PlayedRun,
  type Replay,
  REPLAY_VERSION,
} from "./replay.ts";
export { changesIn, mergeTracks, type PointerMove, type Track } from "./tracks.ts";
export { restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";
export { type DeadEnd, GRID_TICKS } from "./solver.ts";
