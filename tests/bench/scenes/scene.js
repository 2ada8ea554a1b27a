/**
 * The scene that each engine shows: a runner of 22 sprites, or with `?crowd`, one of 2,000. This
 * file moves them, so an engine is measured only on its loop, its objects and its drawing.
 */

export const FIELD = { w: 844, h: 390 };
export const SKY = "#f9ad8a";
const GROUND_Y = 300;
const CROWD = 2000;
const JUMP = { velocity: 680, gravity: 1800 };

/** Each picture is a block with its corners cut, at two field units to a pixel. */
export const ART = [
  { w: 44, h: 48, colour: "#35b6cf" },
  { w: 60, h: 20, colour: "#fff8e7" },
  { w: 108, h: 70, colour: "#eeae58" },
  { w: 24, h: 48, colour: "#3f8443" },
  { w: 16, h: 16, colour: "#2b1a2f" },
];
const [DINO, CLOUD, GROUND, CACTUS, BIRD] = ART.keys();

export function bake({ w, h, colour }) {
  const image = Object.assign(document.createElement("canvas"), { width: w, height: h });
  const brush = image.getContext("2d");
  brush.fillStyle = colour;
  brush.fillRect(2, 0, w - 4, h);
  brush.fillRect(0, 2, w, h - 4);
  return image;
}

function row(count, art, yOf, speed) {
  const period = FIELD.w + ART[art].w;
  return Array.from(
    { length: count },
    (_, i) => ({ art, x: i * period / count, y: yOf(i), speed, period }),
  );
}

const birds = location.search.includes("crowd") ? CROWD - 17 : 5;
const dino = { art: DINO, x: 80, y: GROUND_Y - ART[DINO].h, speed: 0, period: 0 };

/** Back to front. Each `x, y` is a top-left corner. */
export const things = [
  ...row(4, CLOUD, () => 60, 30),
  ...row(9, GROUND, () => GROUND_Y, 320),
  ...row(3, CACTUS, () => GROUND_Y - ART[CACTUS].h, 320),
  ...row(birds, BIRD, (i) => 10 + i * 37 % 200, 140),
  dino,
];

const play = { started: false, vy: 0 };

export function advance(seconds) {
  if (!play.started) return;
  for (let i = 0; i < things.length; i++) {
    const thing = things[i];
    thing.x -= thing.speed * seconds;
    if (thing.x < FIELD.w - thing.period && thing !== dino) thing.x += thing.period;
  }
  const floor = GROUND_Y - ART[DINO].h;
  dino.y = Math.min(floor, dino.y + play.vy * seconds);
  play.vy = dino.y < floor ? play.vy + JUMP.gravity * seconds : 0;
}

/** Call it once the scene is up. The first key starts it, and the others jump. */
export function ready(onStart) {
  const { body } = document;
  addEventListener("keydown", () => {
    if (!play.started) onStart?.();
    else if (play.vy === 0) play.vy = -JUMP.velocity;
    play.started = true;
    body.dataset.phase = "running";
  });
  Object.assign(body.dataset, { game: "scene", phase: "start" });
  body.className = "ready";
}

/** A canvas that fills the page, with a pixel for each of the device's. */
export function addCanvas() {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.width = FIELD.w * devicePixelRatio;
  canvas.height = FIELD.h * devicePixelRatio;
  canvas.style.width = "100vw";
  return canvas;
}
