/** Plays a run for its picture: a few set presses, and then the bot or a pointer. */
import * as F from "../../core/frame/frame.ts";
import { type Box, type Input, type InputChange, POINTING } from "../../core/kernel/mod.ts";
import type { Plugin } from "../../core/mod.ts";
import { createBot, playBack } from "../../core/replay/mod.ts";
import type { LaunchedRun } from "../session/mod.ts";
import { distance } from "./boxes.ts";
import { createShapeReader, playerOf, type Shape } from "./shapes.ts";

/** A pointer costs far less than the bot, and a rally is slow to get going. */
const TICKS = { bot: 600, pointer: 1500 };
const TICKS_APART = 6;
/**
 * The bot presses only what keeps it alive, so an opening shows the rest: a tap on the mods' own
 * actions, and then the game's first action twice over, as for a second jump. Each is held from
 * one tick until another, and all are over before a game's first danger.
 */
const OPENING = { own: [[2, 8]], first: [[24, 42], [45, 63]], ticks: 66 };

export interface Moment {
  readonly frame: F.Frame;
  readonly shapes: readonly Shape[];
  readonly player?: Box;
}

export interface PlayOptions {
  readonly view: F.View;
  readonly game: Pick<Plugin, "pointer" | "titleScreen">;
  /** The actions that the game has without mods. Without this list there is no opening. */
  readonly usualActions?: readonly string[];
  /** Pressed in place of what the bot would press. */
  readonly recording?: readonly InputChange[];
  /** Told if the run ends before the play would. */
  onOver?(): void;
  /** Awaited between frames. It lets other work run, and may throw to stop the play. */
  pause(): Promise<void>;
}

/** Gives the moment of tick 0, and ten more for each second of play. */
export async function* play(run: LaunchedRun, options: PlayOptions): AsyncGenerator<Moment> {
  const { view, game, usualActions, recording, pause } = options;
  const ownBits = Object.keys(run.plan.actions)
    .reduce((bits, name, index) => usualActions?.includes(name) ? bits : bits | 1 << index, 0);
  // Only the bot finds its way past a title screen or out of a shop.
  const driver = game.pointer && !game.titleScreen ? "pointer" : "bot";
  const botTick = usualActions && !game.titleScreen ? OPENING.ticks : 1;
  const recorded = driver === "bot" && recording ? playBack(recording) : undefined;

  const readShapes = createShapeReader();

  async function draw(): Promise<Moment> {
    const frame = await new Promise<F.Frame>((deliver) => run.draw(view, F.createFrame(), deliver));
    const shapes = readShapes(frame);
    return { frame, shapes, player: playerOf(shapes) };
  }

  let moment = await draw();
  yield moment;
  for (let tick = 1; tick <= TICKS[driver]; tick++) {
    if (tick === botTick && driver === "bot" && !recorded) run.useBot(createBot);
    const held = usualActions ? heldInOpening(tick, ownBits) : 0;
    if (recorded && tick >= botTick) run.step(recorded.sample(tick, 0));
    else run.step(run.plan.pointer ? pointAtNearest(moment, held) : [held]);
    if (tick % TICKS_APART) continue;
    await pause();
    moment = await draw();
    if (moment.frame.over) return options.onOver?.();
    yield moment;
  }
}

function heldInOpening(tick: number, ownBits: number): number {
  const isHeld = (spans: number[][]) => spans.some(([from, until]) => tick >= from && tick < until);
  return (isHeld(OPENING.own) ? ownBits : 0) | (isHeld(OPENING.first) ? 1 : 0);
}

/** The bot lets a ball go by while it has lives to spare, so a pointer follows the nearest actor. */
function pointAtNearest({ shapes, player }: Moment, held: number): Input {
  if (!player) return [held];
  const [target = player] = shapes.filter(({ layer, isSprite }) => isSprite && layer === "actors")
    .map(({ box }) => box).sort((a, b) => distance(a, player) - distance(b, player));
  return [
    held | POINTING,
    Math.round(target.x + target.w / 2),
    Math.round(target.y + target.h / 2),
  ];
}
