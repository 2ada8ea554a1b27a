// A whole platformer. These are its rules: its levels, pictures and sounds are in other files.
import { type Box, clamp, definePlugin, type Game, lerp, overlaps, type TileMap } from "dino";
import { createCamera, follow } from "dino/camera";
import { copyMap, findTiles, isAtEdge, moveBox, setTile, tilesUnder } from "dino/tiles";
import { advance, after, isRunning } from "dino/timers";
import { draw, type Hero, type Phase } from "./platformer-draw.ts";
import { playEffect, SONGS } from "./platformer-effects.ts";
import { LEVELS, PICKUPS } from "./platformer-levels.ts";

/** In units a second. Gravity adds its speed each second. */
const SPEED = { run: 150, jump: 450, bounce: 380, mushroom: 740, beetle: 40, gravity: 1250 };
const FIELD = { w: 300, h: 250 };

const begin = (phase: Phase, seconds = 0) => ({ phase, wait: after(seconds) });

function heroAt({ x, y }: Box): Hero {
  return { x, y, w: 16, h: 24, vx: 0, vy: 0, facing: 1, canJump: after(0), wantsJump: after(0) };
}

function enterLevel(wanted: number) {
  const level = clamp(wanted, 0, LEVELS.length - 1);
  const map = copyMap(LEVELS[level]);
  const [start] = findTiles(map, "P");
  const beetles = findTiles(map, "B").map((box, id) => ({ ...box, id, vx: -SPEED.beetle }));
  const camera = createCamera(FIELD, { w: 16, h: 70 });
  follow(camera, start);
  return { level, map, start, beetles, camera, hero: heroAt(start), gems: 0 };
}

function moveHero(game: Game, hero: Hero, map: TileMap) {
  const way = game.input.held("right") ? 1 : game.input.held("left") ? -1 : 0;
  hero.facing = way || hero.facing;
  hero.vx = lerp(hero.vx, way * SPEED.run, 0.3);
  // A jump counts if it is pressed just before landing, or just after running off a ledge.
  [hero.canJump, hero.wantsJump].forEach(advance);
  if (game.input.pressed("jump")) hero.wantsJump = after(0.12);
  if (isRunning(hero.canJump) && isRunning(hero.wantsJump) && hero.vy >= 0) {
    hero.vy = -SPEED.jump;
    playEffect(game, "jump", hero);
  }
  const hasLetGo = hero.vy < 0 && !game.input.held("jump");
  hero.vy += SPEED.gravity * (hasLetGo ? 1.6 : 1) * game.dt;
  const hit = moveBox(hero, hero.vx * game.dt, hero.vy * game.dt, map);
  if (hit.top || hit.bottom) hero.vy = 0;
  if (hit.bottom) hero.canJump = after(0.1);
}

export default definePlugin({
  name: "platformer",
  title: "Egg Rescue",
  description: "Run, jump and stomp through three levels to fetch the eggs.",
  field: FIELD,
  titleScreen: true,
  actions: {
    jump: { label: "Jump", keys: ["Space", "ArrowUp", "KeyW"], buttons: [0] },
    left: { label: "Left", keys: ["ArrowLeft", "KeyA"], buttons: [14], pad: "left" },
    right: { label: "Right", keys: ["ArrowRight", "KeyD"], buttons: [15], pad: "right" },
  },
  save: () => ({ cleared: 0, mostGems: LEVELS.map(() => 0) }),
  state: () => ({ score: 0, hearts: 3, ...begin("title"), ...enterLevel(0) }),
  init(_game, state) {
    Object.assign(state, enterLevel(state.save.cleared));
  },
  update(game, state) {
    const { hero, map, save, level, phase } = state;
    game.playSong(SONGS[level % SONGS.length]);
    if (phase === "title") {
      const step = Number(game.input.pressed("right")) - Number(game.input.pressed("left"));
      if (step) Object.assign(state, enterLevel(Math.min(level + step, save.cleared)));
      if (game.input.pressed("jump")) state.phase = "playing";
    } else if (advance(state.wait)) {
      if (state.hearts === 0 || (phase === "won" && level === LEVELS.length - 1)) return game.end();
      const next = phase === "won" ? enterLevel(level + 1) : { hero: heroAt(state.start) };
      Object.assign(state, next, begin("playing"));
    }
    if (phase !== "playing") return;

    moveHero(game, hero, map);
    follow(state.camera, hero);
    // Only the dino's middle touches things, so a near miss is a miss.
    const middle = { x: hero.x + 5, y: hero.y + 4, w: 6, h: 10 };
    let isHurt = hero.y > map.h - map.size;
    for (const beetle of state.beetles) {
      const hit = moveBox(beetle, beetle.vx * game.dt, 0, map);
      if (hit.left || hit.right || isAtEdge(beetle, beetle.vx, map)) beetle.vx *= -1;
      if (!overlaps(middle, beetle)) continue;
      if (hero.vy > 0) {
        state.beetles = state.beetles.filter((other) => other !== beetle);
        hero.vy = -SPEED.bounce;
        state.score += 20;
        playEffect(game, "stomp", beetle);
      } else isHurt = true;
    }
    const flagsPassed = findTiles(map, "F").filter(({ x }) => x < hero.x);
    for (const place of [...flagsPassed, ...tilesUnder(middle, map)]) {
      if (place.tile === "M" && hero.vy < -SPEED.jump) continue; // It has just been thrown.
      if (place.tile === "^") isHurt = true;
      if (place.tile === "M") hero.vy = -SPEED.mushroom;
      if (place.tile === "*") state.gems++;
      if (place.tile === "F") state.start = place;
      if (place.tile === "E") {
        save.cleared = Math.max(save.cleared, level + 1);
        save.mostGems[level] = Math.max(save.mostGems[level] ?? 0, state.gems);
        Object.assign(state, begin("won", 2));
      }
      const pickup = PICKUPS[place.tile];
      if (!pickup) continue;
      state.score += pickup.points;
      setTile(map, place.x, place.y, pickup.leaves);
      playEffect(game, pickup.effect, place);
    }
    if (isHurt) {
      Object.assign(state, begin("hurt", 0.9), { hearts: state.hearts - 1 });
      playEffect(game, "hurt", hero);
    }
  },
  draw,
  outcome: ({ hearts }) => (hearts > 0 ? { headline: "You win" } : {}),
});
