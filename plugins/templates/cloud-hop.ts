// A platformer. Tap the mark beside a sprite, a map, a sound or a song to edit it.
import { defineMap, definePlugin, defineSong, defineSound, defineSprite } from "dino";
import { createCamera, follow, lookThrough } from "dino/camera";
import { copyMap, findTiles, moveBox, setTile, tilesUnder } from "dino/tiles";

const JUMP = 320;
const SPEED = 110;
const GRAVITY = 900;
const SKY = "#8fd3f4";

const dino = defineSprite({
  palette: { k: "ink", h: "hero", w: "paper" },
  pixels: [
    `
    ....kkkkk.
    ...khhhhhk
    ...khwkhhk
    ...khhhhhk
    kk.khhkkk.
    khkhhwwk..
    khhhhwwk..
    .khhhhhk..
    ..khkkhk..
    ..kk..kk..`,
    `
    ....kkkkk.
    ...khhhhhk
    ...khwkhhk
    ...khhhhhk
    ...khhkkk.
    kkkhhwwk..
    khhhhwwk..
    .khhhhhk..
    ..kkhhk...
    ....kk....`,
  ],
});
const grass = defineSprite({
  palette: { l: "#8fd14f", g: "leaf", s: "soil", d: "deep" },
  pixels: `
    llllllll
    lgllllgl
    gggllggg
    dggggggd
    sddggdds
    sssddsss
    ssssssds
    sdssssss`,
});
const earth = defineSprite({
  palette: { s: "soil", d: "deep", n: "near" },
  pixels: `
    ssssssss
    ssnsssss
    ssdsssds
    ssssssss
    sssssnss
    dssssdss
    sdsdssds
    dddddddd`,
});
const coin = defineSprite({
  palette: { k: "ink", y: "accent", w: "paper" },
  pixels: `
    ........
    ..kkkk..
    .kwyyyk.
    .kywyyk.
    .kywyyk.
    .kyyyyk.
    ..kkkk..
    ........`,
});
const mushroom = defineSprite({
  palette: { k: "ink", r: "danger", w: "paper" },
  pixels: `
    ..kkkk..
    .krwrrk.
    krrrrwrk
    kwrrrrrk
    kkkkkkkk
    ..kwwk..
    ..kwwk..
    ..kwwk..`,
});
const flag = defineSprite({
  palette: { k: "ink", r: "danger", y: "accent" },
  pixels: `
    .ykkk...
    .krrrkk.
    .krrrrrk
    .krrrkk.
    .kkkk...
    .k......
    .k......
    kkk.....`,
});

const level = defineMap({
  size: 16,
  tiles: {
    "=": { look: grass, solid: true },
    "#": { look: earth, solid: true },
    o: { look: coin },
    M: { look: mushroom },
    F: { look: flag },
    P: { look: dino, marker: true },
  },
  rows: `
    ............................................
    .....o......................ooo.............
    .....o.............oo.......................
    .....o.....................=====............
    ...........ooo....====......###.....o.....F.
    ...................##...==.........===..====
    ..........=====.....................#....##.
    .P.o.M.....###.......ooo..M.................
    ========....#.......========................
    .######..............######.................
    ..###..................##...................`,
});

const hop = defineSound({ wave: "square", pitch: 300, slide: 2, seconds: 0.12, volume: 0.3 });
const ding = defineSound({ wave: "triangle", pitch: [988, 1319], seconds: 0.15 });
const flute = defineSound({ wave: "triangle", pitch: 440, seconds: 0.2, volume: 0.3 });
const tune = defineSong({
  bpm: 132,
  tracks: [
    { sound: flute, notes: "E5 . G5 E5 C5 . D5 E5 | F5 . A5 F5 D5 - G5 ." },
    { sound: flute, notes: "C3 . G3 . C3 . G3 . | F3 . A3 . G3 . B3 ." },
  ],
});

export default definePlugin({
  name: "cloud-hop",
  title: "Cloud Hop",
  field: { w: 240, h: 176 },
  actions: {
    left: { pad: "left" },
    right: { pad: "right" },
    jump: { keys: ["Space", "ArrowUp"], buttons: [0] },
  },
  state() {
    const [start] = findTiles(level, "P");
    return {
      score: 0,
      won: false,
      map: copyMap(level),
      camera: createCamera({ w: 240, h: 176 }),
      hero: { x: start.x, y: start.y, w: 12, h: 16, vy: 0, way: 0, left: false, landed: false },
    };
  },
  init(game, { camera, hero, map }) {
    game.playSong(tune);
    follow(camera, hero, map);
  },
  update(game, state) {
    const { hero, map } = state;
    hero.way = Number(game.input.held("right")) - Number(game.input.held("left"));
    if (hero.way) hero.left = hero.way < 0;
    if (hero.landed && game.input.pressed("jump")) {
      hero.vy = -JUMP;
      game.play(hop);
    }
    hero.vy += GRAVITY * game.dt;
    const hit = moveBox(hero, hero.way * SPEED * game.dt, hero.vy * game.dt, map);
    if (hit.top || hit.bottom) hero.vy = 0;
    hero.landed = hit.bottom;
    follow(state.camera, hero, map);

    for (const { tile, x, y } of tilesUnder(hero, map)) {
      // What each tile does. Add a rule of your own here.

      if (tile === "o") {
        setTile(map, x, y, ".");
        state.score += 10;
        game.play(ding);
      }
      if (tile === "F") state.won = true;
    }
    if (state.won || hero.y > map.h + 60) game.end();
  },
  draw(game, { camera, hero, map, score }, pen) {
    lookThrough(camera, pen);
    const { x, y, w, h } = pen.view;
    pen.layer("sky").rect(x, y, w, h, SKY);
    // Clouds move along with the camera, so they look far away.
    for (let cloud = 0; cloud < 24; cloud++) {
      const across = camera.x / 2 + cloud * 131 % 640 - 60;
      const down = cloud * 83 % 480 - 150;
      pen.key(cloud).rect(across, down, 48, 10, "paper");
      pen.rect(across + 10, down - 8, 22, 10, "paper");
    }
    pen.layer("ground").key().map(map);
    pen.layer("player").key("hero").flip(hero.left);
    pen.sprite(dino, hero.x - 4, hero.y - 4, hero.way ? game.tick / 6 : 0);
    pen.layer("hud").key().text(score, 14, 14, { size: 21 });
  },
  outcome: ({ won }) => (won ? { headline: "You win" } : {}),
});
