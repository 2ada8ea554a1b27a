// A game seen from above. Tap the mark beside a sprite, a map, a sound or a song to edit it.
import { defineMap, definePlugin, defineSong, defineSound, defineSprite, overlaps } from "dino";
import { createCamera, follow, lookThrough } from "dino/camera";
import { copyMap, findTiles, moveBox, setTile, tilesUnder } from "dino/tiles";

const SPEED = 80;
const SLIME_SPEED = 35;
const FLOOR = "#45336e";

const miner = defineSprite({
  palette: { k: "ink", y: "accent", w: "paper", s: "haze", h: "hero" },
  pixels: [
    `
    ..yyyy..
    .yyyyww.
    .yyyyyyy
    .ssksks.
    ..sssss.
    .hhhhhh.
    .shhhhs.
    ..w..w..`,
    `
    ..yyyy..
    .yyyyww.
    .yyyyyyy
    .ssksks.
    ..sssss.
    shhhhhhs
    ..hhhh..
    ...ww...`,
  ],
});
const slime = defineSprite({
  palette: { k: "ink", g: "#8fd14f", d: "leaf", w: "paper" },
  pixels: [
    `
    ........
    ...gg...
    ..gwgg..
    .gwgggg.
    .gkggkg.
    gggggggg
    gggkkggg
    .dddddd.`,
    `
    ........
    ........
    ........
    ..gwgg..
    .gwgggg.
    ggkggkgg
    gggkkggg
    dddddddd`,
  ],
});
const wall = defineSprite({
  palette: { k: "night", l: "#a795d1", s: "#7d6aa8" },
  pixels: `
    lllllllk
    sssssssk
    sssssssk
    kkkkkkkk
    lllkllll
    sssklsss
    sssklsss
    kkkkkkkk`,
});
const gem = defineSprite({
  palette: { r: "#ff6fa5", d: "danger", w: "paper" },
  pixels: `
    ........
    ..wwrr..
    .wrrrrd.
    .rrrrdd.
    ..rrdd..
    ...dd...
    ........
    ........`,
});

const cave = defineMap({
  size: 16,
  tiles: {
    "#": { look: wall, solid: true },
    "*": { look: gem },
    S: { look: slime, marker: true },
    P: { look: miner, marker: true },
  },
  rows: `
    ###############
    #*....#......*#
    #..S..#..S....#
    #.....#.......#
    #..####..###..#
    #..........#..#
    #..P...*...#.*#
    #..........#..#
    ####..###..####
    #*....#.......#
    #..S..#....S..#
    #.....#.*....*#
    ###############`,
});

const ding = defineSound({ wave: "triangle", pitch: [784, 988, 1319], seconds: 0.2 });
const squelch = defineSound({ wave: "noise", pitch: 400, slide: 0.3, seconds: 0.4 });
const bell = defineSound({ wave: "sine", pitch: 440, seconds: 0.3, volume: 0.3 });
const tune = defineSong({
  bpm: 100,
  tracks: [
    { sound: bell, notes: "A4 . C5 E5 . D5 C5 . | B4 . G4 B4 E5 - . ." },
    { sound: bell, notes: "A3 - . . A3 - . . | G3 - . . E3 - . ." },
  ],
});

export default definePlugin({
  name: "gem-cave",
  title: "Gem Cave",
  field: { w: 240, h: 208 },
  actions: {
    left: { pad: "left" },
    right: { pad: "right" },
    up: { pad: "up" },
    down: { pad: "down" },
  },
  state() {
    const [start] = findTiles(cave, "P");
    return {
      score: 0,
      won: false,
      map: copyMap(cave),
      camera: createCamera({ w: 240, h: 208 }),
      hero: { x: start.x + 3, y: start.y + 4, w: 10, h: 10, left: false, walking: false },
      slimes: findTiles(cave, "S").map(({ x, y }, id) => {
        return { id, x: x + 3, y: y + 4, w: 10, h: 10, dx: 1, dy: id % 2 ? 1 : -1 };
      }),
    };
  },
  init(game, { camera, hero, map }) {
    game.playSong(tune);
    follow(camera, hero, map);
  },
  update(game, state) {
    const { hero, map } = state;
    const dx = Number(game.input.held("right")) - Number(game.input.held("left"));
    const dy = Number(game.input.held("down")) - Number(game.input.held("up"));
    const step = SPEED * game.dt * (dx && dy ? 0.7 : 1);
    moveBox(hero, dx * step, dy * step, map);
    hero.walking = dx !== 0 || dy !== 0;
    if (dx) hero.left = dx < 0;
    follow(state.camera, hero, map);

    // Slimes bounce off the walls.
    for (const each of state.slimes) {
      const slide = SLIME_SPEED * game.dt;
      const hit = moveBox(each, each.dx * slide, each.dy * slide, map);
      if (hit.left || hit.right) each.dx *= -1;
      if (hit.top || hit.bottom) each.dy *= -1;
      if (overlaps(each, hero)) {
        game.play(squelch);
        game.shake(4);
        game.end();
      }
    }

    // What each tile does. The last gem wins.
    for (const { tile, x, y } of tilesUnder(hero, map)) {
      if (tile === "*") {
        setTile(map, x, y, ".");
        state.score += 10;
        state.won = findTiles(map, "*").length === 0;
        game.play(ding);
      }
    }
    if (state.won) game.end();
  },
  draw(game, { camera, hero, map, slimes, score }, pen) {
    lookThrough(camera, pen);
    const { x, y, w, h } = pen.view;
    pen.layer("sky").rect(x, y, w, h, "night");
    pen.rect(0, 0, map.w, map.h, FLOOR);
    pen.layer("ground").map(map);
    for (const each of slimes) pen.layer("actors").entity(each, slime, game.tick / 15);
    pen.layer("player").key("hero").flip(hero.left);
    pen.sprite(miner, hero.x - 3, hero.y - 6, hero.walking ? game.tick / 8 : 0);
    pen.layer("hud").key().text(score, 14, 14, { size: 21 });
  },
  outcome: ({ won }) => (won ? { headline: "You win" } : {}),
});
