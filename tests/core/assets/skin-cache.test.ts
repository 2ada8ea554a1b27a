import assert from "node:assert/strict";
import { definePlugin, defineSound, defineSprite, type Skin, skin } from "dino";
import { createSkinCache, skinsOf } from "../../../core/assets/mod.ts";
import { PALETTE } from "../../../core/frame/palette.ts";
import { testStage } from "../test-stage.ts";

const [RED, LIME, BLUE, BLACK] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0]];

const block = (name: string, colour: string, scale = 10) =>
  defineSprite({ name, palette: { x: colour }, pixels: "x", scale });
const [body, rock] = [block("body", "hero"), block("rock", "#f00")];
const tune = defineSound({ name: "tune", pitch: 440, channel: "music" });

const SKINS: Skin[] = [
  { name: "dusk", palette: { sky: "#000", hero: "#00f", rival: "#0f0" } },
  { name: "giant", basedOn: "dusk", sprites: [block("rock", "#0f0", 20)] },
  { name: "loud", basedOn: "giant", sounds: [defineSound({ name: "tune", pitch: 880 })] },
  { name: "orphan", basedOn: "nobody" },
  { name: "hen", basedOn: "egg" },
  { name: "egg", basedOn: "hen" },
  { name: "ragged", sprites: [{ ...rock, pixels: ["xx\nx"] }] },
  { name: "nameless", sprites: [block("", "#000")] },
];

/** Skins are found at once, unless a test has put a delay in the way. */
function setUp() {
  const delays = new Map<string, Promise<void>>();
  const changes: string[] = [];
  const skinCache = createSkinCache({
    async findSkin(name) {
      await delays.get(name);
      return SKINS.find((each) => each.name === name);
    },
    onChange: () => changes.push(resources.colour("sky")),
  });
  const resources = skinCache.resources();
  return { ...skinCache, pane: resources, changes, delays };
}

const scene = definePlugin({
  name: "scene",
  state: () => ({ wander: 0 }),
  update: (game, state) => state.wander += game.random() * rock.w,
  draw(_game, _state, pen) {
    pen.sprite(body, 0, 0);
    pen.sprite(rock, 50, 50);
  },
});

async function shown(name: string, rival = false) {
  const { select, resources } = setUp();
  const { stage, pixel } = testStage({ plugins: [scene], resources: resources({ rival }) });
  await select(name);
  stage.redraw();
  return pixel;
}

Deno.test("a skin's palette recolours the picture, and what it leaves out falls back", async () => {
  const pixel = await shown("dusk");
  assert.deepEqual([pixel(5, 5), pixel(55, 55), pixel(90, 90)], [BLUE, RED, BLACK]);
});

Deno.test("a larger replacement stands bottom-centred, in its base's colours", async () => {
  const pixel = await shown("giant");
  const edges = [BLACK, LIME, LIME, BLACK];
  assert.deepEqual([44, 45, 64, 65].map((x) => pixel(x, 50)), edges);
  assert.deepEqual([39, 40, 59, 60].map((y) => pixel(55, y)), edges);
  assert.deepEqual(pixel(5, 5), BLUE);
});

Deno.test("a rival shows the skin's rival colour, beside a hero who does not", async () => {
  assert.deepEqual((await shown("dusk", true))(5, 5), LIME);
  const { resources, pane } = setUp();
  const panes = [pane, resources({ rival: true })];
  for (const each of panes) each.learn([body]);
  const expected = [PALETTE.hero, PALETTE.rival];
  assert.deepEqual(panes.map((each) => each.picture(0)?.cels[0].colours.x), expected);
  assert.deepEqual(panes.map((each) => each.colour("hero")), expected);
});

Deno.test("a replaced sound keeps its channel, and no skin brings the original back", async () => {
  const { select, pane } = setUp();
  pane.learn([rock, tune]);
  await select("loud");
  assert.deepEqual([pane.sound(1)?.pitch, pane.sound(1)?.channel], [[880], "music"]);
  assert.deepEqual([pane.picture(0)?.stretchX, pane.colour("sky")], [2, "#000"]);
  await select("");
  assert.deepEqual([pane.sound(1), pane.picture(0)?.stretchX], [tune, 1]);
});

Deno.test("a skin that cannot be loaded says why, and the previous one stays on", async () => {
  const { select, pane, changes } = setUp();
  await select("dusk");
  await assert.rejects(select("silk"), {
    message: `Cannot load the skin "silk". There is no skin "silk".`,
  });
  await assert.rejects(select("orphan"), /no skin "nobody" to base "orphan" on/);
  await assert.rejects(select("hen"), /hen → egg → hen/);
  await assert.rejects(select("ragged"), /"rock": row 2 has 1 pixels, not 2/);
  await assert.rejects(select("nameless"), /needs the name/);
  assert.deepEqual([pane.colour("sky"), changes], ["#000", ["#000"]]);
});

Deno.test("the latest call wins, however slowly an earlier skin loads", async () => {
  const { select, pane, changes, delays } = setUp();
  const gate = Promise.withResolvers<void>();
  delays.set("giant", gate.promise);
  pane.learn([rock]);
  const slow = select("giant");
  await select("dusk");
  gate.resolve();
  await slow;
  assert.deepEqual([pane.picture(0)?.stretchX, changes], [1, ["#000"]]);
});

Deno.test("a restart reuses the baked pictures, even from copies of the sprites", () => {
  const { resources, pane, endFrame } = setUp();
  pane.learn([body, rock]);
  const baked = pane.picture(1);
  pane.close();
  const next = resources();
  next.learn(structuredClone([rock]));
  endFrame();
  assert.ok(baked);
  assert.equal(next.picture(0), baked);
});

Deno.test("different sprites with one name, or none, are not confused", () => {
  const { pane } = setUp();
  pane.learn([block("", "#001"), block("", "#002"), block("a", "#003"), block("a", "#004")]);
  const colours = [0, 1, 2, 3].map((id) => pane.picture(id)?.cels[0].colours.x);
  assert.deepEqual(colours, ["#001", "#002", "#003", "#004"]);
});

Deno.test("a frame that arrives after its pane has closed holds nothing", () => {
  const { pane, cache } = setUp();
  const before = cache.statistics;
  pane.close();
  pane.learn([rock]);
  assert.deepEqual(cache.statistics, before);
});

Deno.test("a thousand skin switches and a thousand restarts leave the cache no larger", async () => {
  const { select, resources, pane, cache, endFrame } = setUp();
  const footprint = () => ({ ...cache.statistics, hits: 0, misses: 0, hitRate: 0 });
  pane.learn([body, rock, tune]);
  const before = footprint();
  for (let n = 0; n < 1000; n++) {
    await Promise.allSettled([select(SKINS[n % SKINS.length].name)]);
    endFrame();
  }
  await select("");
  for (let n = 0; n < 1000; n++) {
    const next = resources({ rival: n % 2 === 1 });
    next.learn([body, tune, block(`once-${n}`, "ink")]);
    endFrame();
    next.close();
  }
  endFrame();
  assert.deepEqual(footprint(), before);
});

Deno.test("changing skin in mid-run never changes the hash", async () => {
  const { select, resources } = setUp();
  const [bare, skinned] = [undefined, resources()].map((resources) =>
    testStage({ plugins: [scene], resources })
  );
  for (const { stage } of [bare, skinned]) stage.start(0);
  for (const [n, name] of ["giant", "", "loud"].entries()) {
    await select(name);
    for (const { refreshUntil } of [bare, skinned]) refreshUntil(100 * (n + 1));
    assert.deepEqual(skinned.run.summary(), bare.run.summary());
  }
  assert.ok(bare.run.tick > 0);
  assert.notDeepEqual(skinned.pixel(55, 55), bare.pixel(55, 55));
});

Deno.test("the skins on offer are those that plugins add, and nothing else that they add", () => {
  const adds = [skin(SKINS[0]), { slot: "prize", value: 1 }, skin(SKINS[1])];
  assert.deepEqual(skinsOf([scene, definePlugin({ name: "tailor", adds })]), SKINS.slice(0, 2));
});
