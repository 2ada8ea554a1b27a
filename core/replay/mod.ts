/**
 * Running it again: snapshots, playback of a recording, and the bot, which finds its inputs by
 * trying them on the real rules. None of it knows a game.
 * @module
 */
export { type Bot, type BotOptions, createBot } from "./bot.ts";
export { playBack } from "./playback.ts";
export { restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";
export { type DeadEnd, GRID_TICKS } from "./solver.ts";
