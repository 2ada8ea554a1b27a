// Poses the boss, and draws its shots and its health.
import { clamp, cos, type Game, lerp, type Pen, sin, type Sprite } from "dino";
import { easeBack, easeOut } from "dino/easing";
import { type Runner, SPAWN_X } from "dino/runner";
import { arrow, eye } from "./bosses-art.ts";
import type { Attack } from "./bosses-list.ts";
import {
  attackOf,
  bossAt,
  bossOf,
  type Fight,
  fullHealth,
  isAngry,
  prize,
  SECONDS,
  SHOT,
  type Shot,
} from "./bosses-state.ts";

const FLINCH_SECONDS = 0.4;
/** How far it sinks for a low shot or rears for a high one, and where its arm points, in radians. */
const POSES = { jump: { sink: 16, arm: -0.5 }, duck: { sink: -12, arm: 0.9 } };
const MARKS = {
  jump: { word: "Jump", colour: "accent", turn: 0 },
  duck: { word: "Duck", colour: "paper", turn: Math.PI },
};
const LABEL = { align: "centre", outline: true, translate: true } as const;
/** In CSS pixels. */
const BAR = { y: 54, w: 238, h: 35, margin: 7 };

export function drawFight(game: Game, fight: Fight, run: Runner, pen: Pen): void {
  if (fight.phase === "waiting" || fight.phase === "clearing") return;
  drawBoss(game, fight, run, pen.layer("actors").key("boss"));
  if (game.over) return;
  for (const shot of fight.shots) {
    pen.layer("effects").key(shot.id);
    if (shot.stage === "returned") drawReturn(fight, run, shot, pen);
    else drawSignal(attackOf(fight, shot), shot, pen);
  }
  drawBar(fight, pen.layer("hud").key());
}

function drawBoss(game: Game, fight: Fight, run: Runner, pen: Pen): void {
  const { body, arm, leg, hat, legAngles, flap } = bossOf(fight);
  const { phase, seconds, shots } = fight;
  const beat = (game.tick * game.dt + game.sinceEnd) * 9;
  const isBeaten = !fight.health;
  const flinch = isBeaten ? 1 : Math.max(0, 1 - fight.sinceHurt / FLINCH_SECONDS);
  const flung = phase === "leaving" ? seconds : 0;
  const away = phase === "entering" ? 1 - easeOut(1.6 * seconds / SECONDS.entering) : 0;
  // It waves both arms as it roars, and as it gloats over a crash.
  const isWaving = game.over || isBeaten || phase === "entering" && !away;

  const shot = shots.findLast(({ stage }) => stage !== "returned");
  const pose = POSES[shot ? attackOf(fight, shot).move : "jump"];
  const strain = shot && !game.over
    ? easeOut(2 * shot.age / SHOT.thrown) - easeBack(3 * (shot.age - SHOT.thrown))
    : 0;

  const home = bossAt(fight, run);
  const tremble = pen.reducedMotion ? 0 : 4 * flinch * sin(6 * beat);
  const x = lerp(home.x, SPAWN_X, away) + tremble - 60 * flung;
  const y = home.y + 3 * sin(beat) + pose.sink * strain + flung * (700 * flung - 640);
  const top = y - body.h / 2;

  /** Draws a limb on the left (-1) or the right (1), from a joint that far out and down. */
  function drawLimb(limb: Sprite, side: number, out: number, down: number, angle: number): void {
    const middleX = x + side * (out + cos(angle) * limb.w / 2);
    const middleY = y + down - sin(angle) * limb.w / 2;
    drawCentred(limb, middleX, middleY, pen.flip(side > 0).turn(-side * angle));
  }

  if (!flung) pen.opacity(0.3).rect(x - body.w / 2, run.groundY, body.w, 6, "ink");
  pen.opacity(1).tint("paper", pen.reducedMotion || isBeaten ? 0 : 0.6 * flinch);
  for (const side of [-1, 1]) {
    legAngles.forEach((angle, i) => {
      const step = 0.25 * sin(2 * beat + 2 * i + side);
      drawLimb(leg, side, 14 * (legAngles.length - i), body.h / 2 - 14, angle + step);
    });
    const rest = isWaving ? 0.9 + 0.4 * sin(2 * beat) : 0.4 + flap * sin(beat) + 0.6 * flinch;
    drawLimb(arm, side, 40, 0, side < 0 ? lerp(rest, pose.arm, strain) : rest);
  }
  drawCentred(body, x, y, pen.flip(false).turn(0));
  pen.turn(0.4 * flinch + 9 * flung);
  drawCentred(hat, x, top - 6 - 20 * flinch - 150 * flung, pen);
  pen.turn(0).tint(isAngry(fight) && !flinch ? "accent" : undefined, 0.6);
  for (const side of [-1, 1]) {
    const eyeX = x + side * eye.w / 2;
    pen.flip(side > 0).sprite(eye, eyeX - eye.w / 2, top + 4, flinch ? 1 : 0);
    if (!flinch) pen.rect(eyeX - 8, top + 18, 8, 10, "ink");
  }
  pen.flip(false).tint();
}

/** It stays readable as a narrow screen draws back. */
function drawWord(word: string, x: number, bottom: number, colour: string, pen: Pen): void {
  const size = 14 * Math.max(1, pen.view.w / pen.screen.w);
  pen.text(word, x, bottom - size, { ...LABEL, size, colour });
}

function drawCentred(look: Sprite, x: number, y: number, pen: Pen): void {
  pen.sprite(look, x - look.w / 2, y - look.h / 2);
}

export function drawShot(attack: Attack, x: number, y: number, seconds: number, pen: Pen): void {
  const { look, spin, stack } = attack;
  pen.turn(spin * seconds);
  for (let i = 0; i < stack; i++) {
    pen.sprite(look, x + i % 2 * 10 * sin(9 * seconds), y + i * look.h);
  }
  pen.turn(0);
}

/** The mark that says what to do goes along with its shot: over a low one, and under a high one. */
function drawSignal(attack: Attack, { stage, x, y, w, age }: Shot, pen: Pen): void {
  if (stage === "held") drawShot(attack, x, y, 0, pen.opacity(clamp(5 * age, 0, 1)));
  const { word, colour, turn } = MARKS[attack.move];
  const size = easeBack(4 * age);
  const [markX, markY] = attack.stack > 1 ? [x - 40, y + 60] : [x + w / 2, y - 30];
  pen.opacity(clamp(4 * (SHOT.arrives - age) - 0.5, 0, 1));
  pen.circle(markX, markY, 22 * size, "ink");
  pen.circle(markX, markY, 19 * size, colour);
  drawCentred(arrow, markX, markY, pen.turn(turn));
  drawWord(word, markX, markY - 26, colour, pen.turn(0));
  pen.opacity(1);
}

/** The shot is scooped up to the dino, and flies from there in the dino's own colour. */
function drawReturn(fight: Fight, run: Runner, shot: Shot, pen: Pen): void {
  const { look } = attackOf(fight, shot);
  const { player } = run;
  const boss = bossAt(fight, run);
  const share = (shot.age - shot.returnedAt) / (SHOT.lands - shot.returnedAt);
  const [fromX, fromY] = [shot.x + shot.w, shot.y + shot.h - look.h / 2];
  const dinoY = player.y + player.h;
  const at = (t: number): [number, number] => [
    lerp(fromX, boss.x, t * t),
    lerp(lerp(fromY, dinoY, easeOut(5 * t)), boss.y, t * t) - 25 * sin(Math.PI * t),
  ];
  pen.opacity(1 - share).outline(6);
  pen.circle(player.x + player.w / 2, player.y + player.h / 2, 28 + 40 * easeOut(share), "paper");
  pen.outline(0);
  for (let i = 8; i >= 0; i--) {
    pen.opacity(1 - i / 10).circle(...at(Math.max(0, share - i / 25)), 23 - 2 * i, "hero");
  }
  drawCentred(look, ...at(share), pen.turn(Math.PI + 6 * share));
  pen.turn(0);
  if (shot.perfect) drawWord("Perfect!", player.x + 30, player.y - 30 - 12 * share, "accent", pen);
}

function drawBar(fight: Fight, pen: Pen): void {
  const { phase, seconds, health, sinceHurt } = fight;
  const middle = pen.screen.w / 2;
  const left = middle - BAR.w / 2;
  const width = BAR.w - 2 * BAR.margin;
  pen.opacity(0.8).rect(left, BAR.y, BAR.w, BAR.h, "ink");
  pen.opacity(1);
  if (phase === "leaving") {
    return pen.text(`You win ${prize(fight)} coins`, middle, BAR.y + 10, { ...LABEL, width });
  }
  pen.text(bossOf(fight).title, middle, BAR.y + 4, { ...LABEL, width });
  const full = fullHealth(fight);
  const filled = phase === "entering" ? full * seconds / SECONDS.entering : health;
  for (let i = 0; i < full; i++) {
    const isJustLost = i === health && sinceHurt < FLINCH_SECONDS;
    pen.opacity(i < filled || isJustLost ? 1 : 0.2);
    const colour = i < filled ? "accent" : "paper";
    pen.rect(left + BAR.margin + i * width / full + 1, BAR.y + 23, width / full - 2, 7, colour);
  }
}
