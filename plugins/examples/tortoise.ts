// A game of physics and animation: a tortoise walks by root motion, and spits eggs at what stops it.
import { atan2, cos, definePlugin, defineSound, defineSprite, lerp, sin } from "dino";
import type { Entity, Game, Pen } from "dino";
import animation, { type Animator, createAnimator, Cued, rootMotion } from "dino/animation";
import { defineClip, defineMachine, defineSkeleton, drawPose } from "dino/animation";
import physics, { bodyOf, drawBody, simulate, type ThingOptions } from "dino/physics";
import { addJoint, applyForce, applyImpulse, circle, convex, polygon } from "dino/physics";
import { between, ContactBegan, ContactEnded, ContactStayed, type Touch } from "dino/physics";
import { bodiesIn, clipMove, raycast } from "dino/physics";

/**
 * The course is dealt from these, and later ones join in as it goes on. Each word is a column, from
 * the bottom up, of the pieces in `KINDS`. A dot is a gap.
 */
const STOPS = [
  "#^ ...b",
  "#o ##* #o . ....b",
  "...! | . ....b",
  "###^ ##*#^ . .....b",
  "~ . . ##o ###^ ##o",
  "#^ ###*^ ###o . ....b",
  "~ . ...! | . ####^ . ....b",
  "##o ###^ ####*^ ###^ . .....b",
];
/** The height of the bridge, and the side of a crate. */
const [DECK, CELL] = [260, 27];
/** A loose piece frees what it hits at over `knock` units/s. A bomb reaches `burst` units. */
const RULES = { seconds: 25, eggs: 3, laySeconds: 0.9, sweepSeconds: 1.1, knock: 170, burst: 85 };
/** In units/s². */
const GRAVITY = 1200;

// Layers are bits. What is knocked loose leaves the bridge out of its mask, and so falls off it.
const [BRIDGE, SOLID, TARGET, LOOSE, EGG, TORTOISE, STEAM] = [1, 2, 4, 8, 16, 32, 64];
const AFLOAT = { shape: circle(13), layer: TARGET, mask: EGG | LOOSE, damping: 1 };
/** A crate, a cone, a melon, a bomb, a bomb on a spring, a balloon, a gate and a jet of steam. */
const KINDS: Record<string, Kind> = {
  "#": { frame: 0 },
  "^": { frame: 1, shape: polygon([[-13, 27], [-4, 0], [4, 0], [13, 27]]) },
  "o": { frame: 2, shape: circle(13), restitution: 0.4, spinDamping: 2 },
  "*": { frame: 3, bursts: true },
  "!": { frame: 3, bursts: true, tie: "spring", ...AFLOAT },
  "b": { frame: 4, tie: "distance", fixedRotation: true, ...AFLOAT },
  "|": { w: 4, h: 3 * CELL, type: "static" },
  "~": { w: 36, h: 240, type: "static", sensor: true, layer: STEAM, mask: EGG },
};
/** Half an ellipse on half a circle: this is its furthest point in any direction. */
const EGG_SHAPE = convex((dx, dy) => {
  const [wide, tall] = [7, dy < 0 ? 11 : 7];
  const length = Math.sqrt(wide * wide * dx * dx + tall * tall * dy * dy);
  return [wide * wide * dx / length, tall * tall * dy / length];
});

const spit = defineSound({ wave: "triangle", pitch: 260, slide: 3, seconds: 0.1 });
const clack = defineSound({ pitch: [392, 523], seconds: 0.08, volume: 0.3 });
const tap = defineSound({ wave: "triangle", pitch: 130, slide: 0.6, seconds: 0.05, volume: 0.3 });
const ding = defineSound({ pitch: [784, 988, 1319], seconds: 0.25, volume: 0.3 });
const hiss = defineSound({ wave: "noise", pitch: 5000, seconds: 0.3, volume: 0.2 });
const boom = defineSound({ wave: "noise", pitch: 500, slide: 0.1, seconds: 0.5, vibrate: 60 });

// With the caret in a sprite, the Workshop's Pixels button lets you draw on it.
const palette = {
  k: "ink",
  w: "paper",
  y: "accent",
  r: "danger",
  g: "leaf",
  b: "hero",
  o: "ground",
  s: "soil",
  p: "rival",
};
const pieceArt = defineSprite({
  palette,
  scale: 3,
  pixels: [
    `kkkkkkkkk
     kyyyyyyok
     kyssssook
     kysssosok
     kyssossok
     kysosssok
     kyossssok
     koooooosk
     kkkkkkkkk`,
    `...kkk...
     ...kpk...
     ..kwppk..
     ..kpppk..
     .kwwwwwk.
     .kwppppk.
     .kpppppk.
     kwppppppk
     kkkkkkkkk`,
    `..kkkkk..
     .kgygygk.
     kgyggyggk
     kgyggyggk
     kgyggyggk
     kgyggyggk
     kgyggyggk
     .kgygygk.
     ..kkkkk..`,
    `kkkkkkkkk
     krrrrrrrk
     krrryyrrk
     krryyrrrk
     kryyyyyrk
     krrryyrrk
     krryyrrrk
     krrrrrrrk
     kkkkkkkkk`,
    `..kkkkk..
     .kbbbbbk.
     kbwbkbbbk
     kbwbkbbbk
     kbbbkkkbk
     kbbbbbbbk
     .kbbbbbk.
     ..kbbbk..
     ...kkk...`,
  ],
});
const eggArt = defineSprite({
  palette,
  pixels: `
    ..kkk..
    .kwwwk.
    .kwwwk.
    kwwwwwk
    kwwwwwk
    kwwwwok
    kwwwook
    .kwook.
    ..kkk..`,
});
const shell = defineSprite({
  palette,
  scale: 3,
  pixels: `
    .....kkkkkk.....
    ...kkgyyyygkk...
    ..kyggyyyyggyk..
    .kyyggggggggyyk.
    .kyygyyggyygyyk.
    kggggyyggyyggggk
    kkkkkkkkkkkkkkkk
    .kwwwwwwwwwwwwk.
    ..kkkkkkkkkkkk..`,
});
const head = defineSprite({
  palette,
  scale: 3,
  pixels: `
    ....kkkk..
    ...kbwwwk.
    ..kbbwwkbk
    kkkbbwwwbk
    bbbbrbbbbk
    bbbbbbkkk.
    kkkkbbbbk.
    ....kkkk..`,
});
const leg = defineSprite({
  palette,
  scale: 3,
  pixels: `
    kbbk.
    kbbk.
    kbbk.
    kbbwk
    kkkkk`,
});
const bridge = defineSprite({
  palette,
  scale: 3,
  pixels: `
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kyyyyyyokyyyyyyokyyyyyyokyyyyyyo
    kooooooskooooooskooooooskoooooos
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    ....ssssssss............ssssssss
    ....sssss..................sssss
    ....sss......................sss
    ....s..........................s`,
});
const mesas = defineSprite({
  palette: { s: "sunset" },
  scale: 9,
  pixels: `
    .....ssss.........................................
    .....ssss.....................ssssssss............
    ....sssssssss.................ssssssss....s.......
    ....sssssssss................sssssssss....s.......
    ...sssssssssss......sss......ssssssssss..sss......
    .ssssssssssssss....ssss....ssssssssssssssssss.....
    sssssssssssssssss.ssssssssssssssssssssssssssssss.s`,
});
const cloud = defineSprite({
  palette,
  scale: 6,
  pixels: `
    ....www...........................................................
    ..wwwwwww.w.......................................................
    wwwwwwwwwwwww.....................................................`,
});
const gate = defineSprite({
  palette,
  scale: 3,
  pixels: "kkk\n" + "kwk\nkwk\nkrk\nkrk\n".repeat(6) + "kwk\nkkk",
});

const LEG = 13;
const skeleton = defineSkeleton({
  farBack: { at: [-9, -LEG], look: leg, pivot: [6, 2] },
  farFront: { at: [15, -LEG], look: leg, pivot: [6, 2] },
  head: { parent: "shell", at: [20, 4], look: head, pivot: [4, 15] },
  back: { at: [-14, -LEG], look: leg, pivot: [6, 2] },
  front: { at: [10, -LEG], look: leg, pivot: [6, 2] },
  shell: { at: [0, -23], look: shell },
});

/** Diagonal legs swing `reach` units each way, and it travels just as far as they push it. */
function gait(seconds: number, reach: number) {
  // The curve eases at each end of a swing, so close keys keep a planted foot from slipping there.
  const feet = Array.from({ length: 16 }, (_, key) => (1 - Math.abs(key - 8) / 4) * reach);
  const first = feet.map((x) => atan2(x, Math.sqrt(LEG * LEG - x * x)));
  const second = first.map((angle) => -angle);
  const [early, late] = [[0, -3, 0, 0], [0, 0, 0, -3]];
  return defineClip({
    seconds,
    travel: 4 * reach,
    angle: { front: first, farBack: first, back: second, farFront: second, shell: [-0.04, 0.04] },
    y: { front: late, farBack: late, back: early, farFront: early, shell: [1, -1, 1, -1] },
    events: { step: [0, 0.5] },
  });
}
const sulk = defineClip({ seconds: 0.8, angle: { head: [0.2, 0] }, y: { shell: [2, 0] } });
const lookUp = defineClip({ angle: { head: -1.2 } });
const machine = defineMachine({
  skeleton,
  params: { stuck: false, dash: 0, pace: 1, aim: 0 },
  states: {
    wait: { clip: sulk, when: (p) => p.stuck },
    run: { clip: gait(0.26, 10), when: (p) => p.dash > 0, rate: (p) => p.pace, sync: true },
    walk: { clip: gait(0.44, 8), rate: (p) => p.pace, sync: true },
  },
  layers: {
    neck: {
      mask: ["head"],
      additive: true,
      weight: (p) => p.aim,
      states: { up: { clip: lookUp } },
    },
  },
});

interface Kind extends ThingOptions {
  frame?: number;
  w?: number;
  h?: number;
  bursts?: boolean;
  /** What holds it down, if it floats. */
  tie?: "distance" | "spring";
}
type Piece = Entity & { kind: string; pegX: number; loose: boolean };
type Egg = Entity & { vx: number; vy: number; spin: number; born: number; hot: boolean };
type State = ReturnType<typeof start>;

const start = () => ({
  score: 0,
  seconds: RULES.seconds,
  basket: RULES.eggs,
  /** Seconds that the press has lasted, and seconds of running that a chain has earned. */
  held: 0,
  dash: 0,
  /** Pieces knocked loose since the last egg. */
  chain: 0,
  bestChain: 0,
  /** How many stops have been built, which was the last, and where the next goes. */
  stops: 0,
  last: -1,
  nextX: 300,
  pieces: [] as Piece[],
  eggs: [] as Egg[],
  puffs: [] as { x: number; y: number; size: number; text: string; born: number }[],
});

/** The aim sweeps from level at 0 to nearly straight up at 1, and back. Level shots are fastest. */
function shot(walker: Animator, held: number) {
  const aim = 1 - Math.abs(held / RULES.sweepSeconds % 2 - 1);
  const [angle, speed] = [0.1 + 1.4 * aim, 720 - 90 * aim];
  return { aim, x: walker.x + 26, y: DECK - 20, vx: speed * cos(angle), vy: -speed * sin(angle) };
}

function buildStop(game: Game, state: State) {
  const among = Math.min(state.stops + 2, STOPS.length);
  // It skips on from the last one, so that none comes twice running.
  const skip = state.stops < 3 ? 1 : 1 + Math.floor(game.random() * (among - 1));
  state.last = (state.last + skip) % among;
  for (const column of STOPS[state.last].split(" ")) {
    const pegX = state.nextX += CELL + 1;
    [...column].forEach((kind, row) => {
      if (kind === ".") return;
      const { w = CELL, h = CELL, tie } = KINDS[kind];
      const place = { x: pegX - w / 2, y: DECK - row * CELL - h, w, h };
      const piece = game.spawn(state.pieces, { ...place, kind, pegX, loose: false });
      if (!tie) return;
      const peg = { ax: pegX, ay: DECK, frequency: 0.8, damping: 0 };
      addJoint(game.use(physics).world, { type: tie, b: bodyOf(game, piece).id, ...peg });
    });
  }
  state.nextX += 150 + 60 * game.random();
  state.stops++;
}

function puff(game: Game, { puffs }: State, { x, y, w, h }: Entity, size: number, text = "") {
  puffs.push({ x: x + w / 2, y: y + h / 2, size, text, born: game.tick });
}

function strike(game: Game, state: State, egg: Egg, piece: Piece) {
  if (piece.kind === "~") return;
  if (piece.kind === "b") return pop(game, state, piece);
  if (egg.hot) return burst(game, state, egg);
  if (piece.kind !== "|" || piece.loose) return knock(game, state, piece);
  game.play(tap, { pitch: 6 });
  puff(game, state, egg, 8, "Hit the bomb");
}

function bump(game: Game, state: State, a: Piece, b: Piece, { speed }: Touch) {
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
  for (const body of bodiesIn(game.use(physics).world, area, { mask: SOLID | TARGET })) {
    const piece = state.pieces.find(({ id }) => id === body.id);
    if (piece) knock(game, state, piece);
    const [vx, vy] = [5 * (body.x - x), 3 * (body.y - y) - 420];
    // A little off centre, so that it spins.
    applyImpulse(body, vx * body.mass, vy * body.mass, body.x + 3);
  }
}

/** The tortoise's body has its animator's id. */
const boxOf = ({ id, x }: Animator) => ({ id, x: x - 26, y: DECK - 36, w: 72, h: 34 });

export default definePlugin({
  name: "tortoise",
  title: "Tortoise Trot",
  description: "Hold to aim, let go to spit an egg. Clear the bridge before time runs out.",
  requires: [physics, animation],
  field: { w: 440, h: 340 },
  raceable: true,
  actions: { spit: { keys: ["Space"], secondKeys: ["ArrowUp"], buttons: [0], touch: "anywhere" } },
  adds: [rootMotion((game, { id }, dx) => clipMove(game.use(physics).world, id, dx, 0).dx)],
  state: start,
  init(game, state) {
    const { pieces, eggs } = state;
    const { animators } = game.use(animation);
    game.use(physics).tuning.gravity = GRAVITY;
    game.spawn(animators, createAnimator(machine, { x: 0, y: DECK }));
    simulate(game, { x: -500, y: DECK, w: 100_000, h: 12 }, { type: "static", layer: BRIDGE });
    simulate(game, () => animators.map(boxOf), { type: "kinematic", layer: TORTOISE, mask: SOLID });
    simulate(game, pieces, ({ kind }) => ({ layer: SOLID, ...KINDS[kind] }));
    simulate(game, eggs, { shape: EGG_SHAPE, layer: EGG, mask: ~EGG, mass: 0.6, restitution: 0.5 });
    while (state.nextX < 700) buildStop(game, state);

    game.on(ContactBegan, between(eggs, pieces, (egg, piece) => strike(game, state, egg, piece)));
    game.on(ContactBegan, between(pieces, pieces, (a, b, hit) => bump(game, state, a, b, hit)));
    // Steam lifts an egg for as long as it stays in, and it comes out hot enough to burst.
    const inSteam = (act: (egg: Egg) => void) =>
      between(eggs, pieces, (egg, { kind }) => kind === "~" && act(egg));
    game.on(ContactBegan, inSteam(() => game.play(hiss)));
    game.on(ContactStayed, inSteam((egg) => applyForce(bodyOf(game, egg), 0, -1200)));
    game.on(ContactEnded, inSteam((egg) => egg.hot = true));
    // Each footstep is a point.
    game.on(Cued, () => game.play(tap, { pitch: 1 + state.score++ % 2 / 4 }));
  },
  update(game, state) {
    const { pieces, eggs } = state;
    const [walker] = game.use(animation).animators;
    if (state.nextX < walker.x + 700) buildStop(game, state);

    state.basket = Math.min(RULES.eggs, state.basket + game.dt / RULES.laySeconds);
    if (game.input.released("spit") && state.basket >= 1) {
      const { x, y, vx, vy } = shot(walker, state.held);
      const egg = { x: x - 7, y: y - 9, w: 14, h: 18, vx, vy, spin: 12 };
      game.spawn(eggs, { ...egg, born: game.tick, hot: false });
      game.play(spit);
      state.basket--;
      state.chain = 0;
    } else if (game.input.released("spit")) game.play(tap, { pitch: 2 });
    state.held = game.input.held("spit") ? state.held + game.dt : 0;
    state.dash -= game.dt;
    Object.assign(walker.params, {
      stuck: walker.blocked,
      dash: state.dash,
      pace: 1 + Math.min(1, state.stops / 60),
      aim: lerp(+walker.params.aim, shot(walker, state.held).aim, 0.4),
    });

    for (const piece of pieces) {
      if (piece.y > 800 || piece.x < walker.x - 300) game.remove(piece);
      if (!KINDS[piece.kind].tie) continue;
      // What floats is held up by a force, which the wind varies.
      const body = bodyOf(game, piece);
      const gust = sin(game.tick / 30 + piece.id);
      applyForce(body, 40 * gust * body.mass, -(GRAVITY + 300 + 280 * gust) * body.mass);
    }
    for (const egg of eggs) if (game.tick > egg.born + 90) game.remove(egg);
    state.puffs = state.puffs.filter(({ born }) => game.tick < born + 40);

    state.seconds -= game.dt;
    if (state.seconds < 5 && state.seconds % 1 < game.dt) game.play(clack, { pitch: 3 });
    if (state.seconds <= 0) game.end();
  },
  outcome: ({ bestChain }) => ({ headline: "Time's up", detail: `Best chain ${bestChain}` }),
  draw(game, state, pen) {
    const [walker] = game.use(animation).animators;
    const blast = state.puffs.findLast(({ size }) => size === RULES.burst);
    const shake = !blast || pen.reducedMotion ? 0 : Math.max(0, blast.born + 12 - game.tick) / 3;
    pen.camera(walker.x - 45, shake * sin(game.tick * 2), game.field.w, game.field.h);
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
      if (age < 1) pen.opacity(1).text(text, x, y - 20 - 30 * age, { align: "centre" });
    }
    if (game.tick && !game.over) drawHud(state, walker, pen);
  },
});

function drawHud({ score, seconds, chain, bestChain, dash }: State, walker: Animator, pen: Pen) {
  // On a tall screen, the clock comes down to where the eye is.
  const [x, y] = [pen.screen.w / 2, Math.max(52, pen.screen.h / 2 - 200)];
  pen.layer("hud").opacity(1).text(score, x, 22, { size: 21, align: "centre" });
  pen.rect(x - 78, y, 156, 14, "ink");
  pen.rect(x - 75, y + 3, 150 * seconds / RULES.seconds, 8, seconds < 5 ? "danger" : "hero");
  const hint = bestChain < 3 || walker.blocked ? "Hold to aim, then let go" : "";
  pen.text(dash > 0 && chain > 2 ? `Chain x${chain}` : hint, x, y + 24, { align: "centre" });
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
