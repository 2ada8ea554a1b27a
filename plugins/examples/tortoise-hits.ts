// What happens when an egg, or a loose piece, hits something.
import type { Entity, Game } from "dino";
import physics, { applyImpulse, bodiesIn, bodyOf, type Touch } from "dino/physics";
import { boom, clack, ding, tap } from "./tortoise-art.ts";
import { EGG, KINDS, LOOSE, SOLID, TARGET } from "./tortoise-course.ts";
import { type Egg, type Piece, RULES, type State } from "./tortoise-state.ts";

function puff(game: Game, { puffs }: State, { x, y, w, h }: Entity, size: number, text = "") {
  puffs.push({ x: x + w / 2, y: y + h / 2, size, text, born: game.tick });
}

export function strike(game: Game, state: State, egg: Egg, piece: Piece) {
  if (piece.kind === "~") return;
  if (piece.kind === "b") return pop(game, state, piece);
  if (egg.hot) return burst(game, state, egg);
  if (piece.kind !== "|" || piece.loose) return knock(game, state, piece);
  game.play(tap, { pitch: 6 });
  puff(game, state, egg, 8, "Hit the bomb");
}

export function bump(game: Game, state: State, a: Piece, b: Piece, { speed }: Touch) {
  const struck = a.loose ? b : a;
  if (a.loose !== b.loose && struck.kind !== "|" && speed > RULES.knock) knock(game, state, struck);
}

/** Each piece of a chain is worth more than the last. */
function knock(game: Game, state: State, piece: Piece) {
  if (piece.loose || piece.kind === "b") return;
  piece.loose = true;
  const body = bodyOf(game, piece);
  Object.assign(body, { type: "dynamic", layer: LOOSE, mask: SOLID | TARGET | EGG });
  state.bestChain = Math.max(state.bestChain, ++state.chain);
  state.score += state.chain;
  if (state.chain > 2) state.dash = 1.2;
  puff(game, state, piece, 14);
  game.play(clack, { pitch: 1 + Math.min(state.chain, 16) / 8 });
  if (KINDS[piece.kind].bursts) burst(game, state, piece);
}

function pop(game: Game, state: State, balloon: Piece) {
  const gift = Math.max(1, 5 - Math.floor(state.stops / 11));
  state.seconds = Math.min(RULES.seconds, state.seconds + gift);
  puff(game, state, balloon, 20, `+${gift} sec`);
  game.remove(balloon);
  game.play(ding);
}

/** Throws all that is near outwards. Nothing else fells a gate. */
function burst(game: Game, state: State, bomb: Entity) {
  const { x, y } = bodyOf(game, bomb);
  game.remove(bomb);
  const area = { x, y, radius: RULES.burst };
  puff(game, state, bomb, RULES.burst);
  game.play(boom);
  game.shake(4, 0.2);
  for (const body of bodiesIn(game.use(physics).world, area, { mask: SOLID | TARGET })) {
    const piece = state.pieces.find(({ id }) => id === body.id);
    if (piece) knock(game, state, piece);
    const [vx, vy] = [5 * (body.x - x), 3 * (body.y - y) - 420];
    // A little off centre, so that it spins.
    applyImpulse(body, vx * body.mass, vy * body.mass, body.x + 3);
  }
}
