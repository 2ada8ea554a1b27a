/** Which name was meant: by its spelling, or because other engines call it so. */
import { suggest } from "../../../core/suggest.ts";

/** Our name, and what people write for it. Case and underscores do not count. */
const SYNONYMS = {
  x: "posX positionX left",
  y: "posY positionY top",
  w: "width",
  h: "height",
  vx: "velocityX velX speedX xVelocity xSpeed",
  vy: "velocityY velY speedY yVelocity ySpeed velocity",
  grounded: "onGround onFloor landed",
  ducking: "crouching",
  jumpVelocity: "jump jumpSpeed jumpPower jumpForce jumpStrength jumpHeight",
  baseSpeed: "speed startSpeed",
  obstacles: "cacti cactuses enemies",
  player: "dino",
  dt: "delta deltaTime",
  tick: "frame frames frameCount",
  end: "gameOver stop lose",
  play: "sound playSound",
  playSong: "music playMusic",
  remove: "destroy delete kill despawn",
  held: "down keyDown",
  pressed: "justPressed keyPressed",
  pointer: "mouse touch",
  rect: "rectangle box square",
  text: "print write",
  sprite: "image",
  init: "setup start create",
  update: "tick step loop",
  draw: "render paint",
  default: "value initial",
  seconds: "duration length",
  pitch: "frequency",
  size: "fontSize",
  length: "size count len",
  push: "add append",
  includes: "contains has",
};
const VERB = /^(is|get|draw|fill)(?=[A-Z])/;
/** Any short name is one typo from another, as "z" is from "x". */
const SHORTEST_TYPO = 3;
/** A longer list would hide the rest of the message. */
const MAX_LISTED = 12;

const plain = (name: string) => name.replaceAll("_", "").toLowerCase();

/** The known name that means the same as `typed`. */
export function synonymOf(typed: string, known: readonly string[]): string | undefined {
  const forms = [typed, typed.replace(VERB, "")].map(plain);
  return known.find((name) => forms.includes(plain(name))) ??
    Object.entries(SYNONYMS).find(([name, others]) =>
      known.includes(name) && plain(others).split(" ").some((other) => forms.includes(other))
    )?.[0];
}

/** The same, or else the known name that `typed` is a typo for. */
export function meantBy(typed: string, known: readonly string[]): string | undefined {
  return synonymOf(typed, known) ??
    suggest(typed, known.filter(({ length }) => length >= SHORTEST_TYPO));
}

/** Such as "x, y and w". */
export function listOf(words: readonly string[], last: "and" | "or"): string {
  const listed = words.length > MAX_LISTED ? [...words.slice(0, MAX_LISTED), "more"] : words;
  const type = last === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(listed);
}
