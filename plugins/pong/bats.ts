/** Where the bats stand, and how they follow fingers and keys. */
import { clamp, type Game } from "dino";
import { steerComputer } from "./computer.ts";
import { type Bat, centreOf, FIELD, isPerson, type Pong } from "./state.ts";

const BAT_HEIGHT = 16;
/** Units between a bat and its end of the field, so that a thumb there does not hide it. */
const THUMB_ROOM = 76;

export function placeBats({ bats, tuning }: Pong): void {
  const bat = { x: (FIELD.w - tuning.batWidth) / 2, w: tuning.batWidth, h: BAT_HEIGHT, streak: 0 };
  bats.push({ ...bat, y: FIELD.h - THUMB_ROOM - BAT_HEIGHT });
  if (tuning.mode !== "wall") bats.push({ ...bat, y: THUMB_ROOM });
}

export function moveBats(game: Game, pong: Pong): void {
  pong.bats.forEach((bat, player) => {
    const steer = isPerson(pong, player) ? steerByHand : steerComputer;
    bat.x = clamp(bat.x + steer(game, pong, bat, player), 0, FIELD.w - bat.w);
  });
}

/** How far a person moves their bat in this tick. A finger has no top speed. */
function steerByHand(game: Game, { tuning }: Pong, bat: Bat, player: number): number {
  const { pointer, held } = game.input.player(player);
  if (pointer) return pointer.x - centreOf(bat);
  return (+held("right") - +held("left")) * tuning.batSpeed * game.dt;
}
