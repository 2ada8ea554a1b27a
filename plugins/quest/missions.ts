// Keeps a save, and reads a slot that other plugins fill.
import { clamp, defineParticles, definePlugin, defineSound, type Game } from "dino";
import { Rewarded } from "dino/quest";
import runner from "dino/runner";
import { draw } from "./missions-draw.ts";
import { PREFIX } from "./missions-list.ts";
import { countMoves, freshMoves, watchMoves } from "./missions-moves.ts";
import { contributed, countOf } from "./missions-others.ts";
import {
  coinsAt,
  freshSave,
  recordProgress,
  repairSave,
  type State,
  takeTasks,
} from "./missions-save.ts";

/** Obstacles take this long to arrive, so the first list is gone by then. */
const SHOW_SECONDS = 3;

const chime = defineSound({ wave: "triangle", pitch: [784, 988, 1319], seconds: 0.3 });
const fanfare = defineSound({ pitch: [523, 659, 784, 1047, 784, 1047], seconds: 0.7, volume: 0.3 });
const confetti = defineParticles({
  colours: ["accent", "paper", "hero", "rival"],
  count: 24,
  seconds: 0.8,
  size: 8,
  speed: 200,
  spread: Math.PI,
  gravity: 400,
});

function freshState(): Omit<State, "save"> {
  return { tasks: [], moves: freshMoves(), promoted: false, rankShowsFor: 0 };
}

function advance(game: Game, state: State, name: string, amount: number): void {
  const task = state.tasks.find((task) => task.name === name);
  if (!task || task.paid) return;
  const { goal, progress: before } = task;
  const { rank } = state.save;
  task.progress = clamp(before + amount, 0, goal);
  recordProgress(state.save, task);
  if (before < goal / 2 && task.progress >= goal / 2) task.showsFor = SHOW_SECONDS / 2;
  if (task.progress < goal) return;

  task.showsFor = SHOW_SECONDS;
  task.paid = coinsAt(rank);
  game.emit(Rewarded, { coins: task.paid });
  const { player } = game.use(runner);
  game.burst(confetti, player.x, player.y);
  game.play(state.save.rank > rank ? fanfare : chime);
  if (state.save.rank === rank) return;
  state.promoted = true;
  state.rankShowsFor = SHOW_SECONDS;
}

export default definePlugin({
  name: "missions",
  title: "Missions",
  description: "Three goals at a time, and a rank to raise.",
  requires: [runner],
  state: freshState,
  save: freshSave,
  init(game, state) {
    const others = contributed(game);
    state.save = repairSave(state.save);
    state.tasks = takeTasks(game, state.save, others);
    for (const task of state.tasks) task.showsFor = SHOW_SECONDS;

    watchMoves(game, state, (name, amount = 1) => advance(game, state, PREFIX + name, amount));
    for (const other of others) {
      if (!state.tasks.some(({ name }) => name === other.name)) continue;
      const count = (payload: unknown) =>
        advance(game, state, other.name, countOf(other, payload, game.use(runner)));
      // It hears last, so that it knows whether a hit was cancelled.
      game.on(other.event, count, { priority: -Infinity });
    }
  },
  postUpdate(game, state) {
    state.rankShowsFor = Math.max(0, state.rankShowsFor - game.dt);
    for (const task of state.tasks) task.showsFor = Math.max(0, task.showsFor - game.dt);
    countMoves(game, state, (name, amount = 1) => advance(game, state, PREFIX + name, amount));
  },
  draw,
  resultLine({ tasks, promoted, save }) {
    const done = tasks.filter(({ paid }) => paid).length;
    return promoted ? `Up to rank ${save.rank}!` : `Missions ${done}/${tasks.length}`;
  },
});
