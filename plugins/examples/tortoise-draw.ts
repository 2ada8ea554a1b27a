// Draws Tortoise Trot.
import { type Game, lerp, type Pen, sin } from "dino";
import animation, { type Animator, drawPose } from "dino/animation";
import physics, { drawBody, raycast } from "dino/physics";
import { bridge, cloud, eggArt, gate, mesas, pieceArt } from "./tortoise-art.ts";
import { BRIDGE, KINDS, SOLID, TARGET } from "./tortoise-course.ts";
import { CELL, DECK, GRAVITY, type Piece, RULES, shot, type State } from "./tortoise-state.ts";

const WORDS = { align: "centre", translate: true } as const;

export function draw(game: Game, state: State, pen: Pen) {
  const [walker] = game.use(animation).animators;
  pen.camera(walker.x - 45, 0, game.field.w, game.field.h);
  drawCanyon(pen, walker.x);
  pen.layer("actors").key();
  for (const piece of state.pieces) drawPiece(game, piece, pen);
  for (const egg of state.eggs) {
    if (egg.hot) pen.key(-egg.id).circle(egg.x + 7, egg.y + 9, 13, "danger");
    drawBody(pen, egg, eggArt);
  }
  pen.layer("player").key("basket");
  for (let i = 1; i <= state.basket; i++) {
    pen.sprite(eggArt, walker.x + 12 * i - 31, walker.pose.shell.y - (i === 2 ? 28 : 24));
  }
  drawPose(pen, walker);
  pen.layer("effects").key();
  if (state.held && !game.over) drawAim(game, state, walker, pen);
  for (const { x, y, size, text, born } of state.puffs) {
    const age = (game.tick - born) / 40 + game.sinceEnd;
    const colour = size < CELL ? "paper" : "accent";
    if (age < 0.4) pen.opacity(0.8 - 2 * age).circle(x, y, size * (0.6 + age), colour);
    if (age < 1) pen.opacity(1).text(text, x, y - 20 - 30 * age, WORDS);
  }
  if (game.tick && !game.over) drawHud(state, walker, pen);
}

function drawHud({ score, seconds, chain, bestChain, dash }: State, walker: Animator, pen: Pen) {
  // On a tall screen, the clock comes down to where the eye is.
  const [x, y] = [pen.screen.w / 2, Math.max(52, pen.screen.h / 2 - 200)];
  pen.layer("hud").opacity(1).text(score, x, 22, { size: 21, align: "centre" });
  pen.rect(x - 78, y, 156, 14, "ink");
  pen.rect(x - 75, y + 3, 150 * seconds / RULES.seconds, 8, seconds < 5 ? "danger" : "hero");
  const hint = bestChain < 3 || walker.blocked ? "Hold to aim, then let go" : "";
  const words = dash > 0 && chain > 2 ? `Chain x${chain}` : hint;
  pen.text(words, x, y + 24, WORDS);
}

/** Follows the egg's arc with short rays, and rings the first thing in its way. */
function drawAim(game: Game, state: State, walker: Animator, pen: Pen) {
  const { world } = game.use(physics);
  const seconds = 0.05;
  let { x, y, vx, vy } = shot(walker, state.held);
  for (let dot = 0; dot < 24; dot++, vy += GRAVITY * seconds) {
    const [dx, dy] = [vx * seconds, (vy + GRAVITY * seconds / 2) * seconds];
    const hit = raycast(world, x, y, dx, dy, { mask: BRIDGE | SOLID | TARGET });
    ({ x, y } = hit ?? { x: x + dx, y: y + dy });
    pen.circle(x, y, hit ? 9 : 3, state.basket < 1 ? "near" : "ink");
    if (hit) return pen.circle(x, y, 6, "accent");
  }
}

function drawPiece(game: Game, piece: Piece, pen: Pen) {
  const { frame, tie } = KINDS[piece.kind];
  const [x, y] = [piece.x + piece.w / 2, piece.y + piece.h / 2];
  // A string is one straight stroke, and a spring a zigzag.
  const strokes = tie === "spring" ? 10 : tie ? 1 : 0;
  const xAt = (i: number) => lerp(piece.pegX, x, i / strokes) + (i % strokes && i % 2 * 12 - 6);
  const yAt = (i: number) => lerp(DECK, y, i / strokes);
  if (tie) pen.key(-piece.id);
  for (let i = 0; i < strokes; i++) pen.line(xAt(i), yAt(i), xAt(i + 1), yAt(i + 1), "deep");
  if (piece.kind !== "~") return drawBody(pen, piece, frame === undefined ? gate : pieceArt, frame);
  for (let i = 0; i < 12; i++) {
    const rise = (game.tick * 2 + i * 20) % piece.h;
    pen.opacity(0.8 - rise / 340).circle(x + 7 * sin(i * 5), DECK - rise, 10 + rise / 16, "paper");
  }
  pen.opacity(1);
}

function drawCanyon(pen: Pen, walked: number) {
  const { x, y, w, h } = pen.view;
  pen.layer("sky").key("sky");
  ["sky", "haze", "horizon"].forEach((band, i) => pen.rect(x, i ? 80 * i : y, w, 2 * h, band));
  pen.circle(walked + 290, 120, 40, "sun");
  for (const i of [0, 1, 2]) pen.tile(cloud, walked * 0.9 + 130 * i * i, 95 - 115 * i);
  // Each range is a sheer wash over those behind it, and keeps up with the camera less.
  for (const i of [0, 1, 2, 3]) {
    const top = 170 + 85 * i;
    pen.opacity(0.13 + 0.02 * i).tile(mesas, walked * (0.85 - 0.15 * i) + 170 * i, top);
    pen.rect(x, top + mesas.h, w, h, "sunset");
  }
  pen.layer("ground").key().opacity(1);
  for (let post = Math.floor(x / bridge.w) * bridge.w; post < x + w + 20; post += bridge.w) {
    pen.rect(post, DECK, 12, h, "deep");
  }
  pen.tile(bridge, 0, DECK);
}
