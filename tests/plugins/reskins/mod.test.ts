import assert from "node:assert/strict";
import parseColour from "color-rgba";
import { PALETTE } from "../../../core/frame/palette.ts";
import * as effects from "../../../plugins/audio/effects.ts";
import { looksOf, named, ORIGINALS, REDRAWN, SKINS } from "./originals.ts";

/** The box that each actor stands in, in field units. */
const BOXES = {
  "dino-idle": { w: 40, h: 40 },
  "dino-run": { w: 40, h: 40 },
  "dino-jump": { w: 40, h: 40 },
  "dino-duck": { w: 40, h: 24 },
  "cactus-small": { w: 24, h: 40 },
  "cactus-tall": { w: 28, h: 60 },
  "pterodactyl": { w: 44, h: 30 },
};
/** In units: the runner's own mercy inside a box, and how far a tail or a beak may stick out. */
const MERCY = { x: 4, y: 2 };
const OVERHANG = 8;
/** Nothing hits the player from behind, so a scarf may stream this many units back. */
const TRAIL = 20;
const BATS = ["bat", "rival-bat"].map((bat) =>
  ["left", "middle", "right"].map((p) => `${bat}-${p}`)
);
const TUNE = ["melody", "bass"];

/** The corner of each square unit that a frame paints, from the middle of the sprite's base. */
function unitsOf({ pixels, scale, w, h }, frame) {
  const rows = pixels[frame].split("\n");
  const units = [];
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      const pixel = rows[Math.floor(y / scale)][Math.floor(x / scale)];
      if (pixel !== ".") units.push({ x: x - w / 2, y: h - 1 - y, pixel });
    }
  }
  return units;
}

/** Where one colour meets another or the air. No change of palette or of letters can add to it. */
function linesOf(sprite) {
  const units = unitsOf(sprite, 0);
  const at = new Map(units.map(({ x, y, pixel }) => [`${x},${y}`, pixel]));
  const sides = [[1, 0], [-1, 0], [0, 1], [0, -1]];
  return units.flatMap(({ x, y, pixel }) =>
    sides.filter(([dx, dy]) => at.get(`${x + dx},${y + dy}`) !== pixel).map((side) =>
      `${x},${y},${side}`
    )
  );
}

/** The share of two drawings' lines that are in both: 1 for a recolour. */
function likeness(skin, other, names) {
  const [ours, theirs] = [skin, other].map((sprites) =>
    new Set(names.flatMap((name) => linesOf(named(sprites, name)).map((line) => name + line)))
  );
  return ours.intersection(theirs).size / ours.union(theirs).size;
}

Deno.test("six skins are offered, and the first replaces nothing", () => {
  assert.deepEqual(SKINS.map(({ name }) => name), [
    "desert",
    "ninja",
    "classic",
    "high-contrast",
    "jointed-dino",
    "jointed-ninja",
  ]);
  assert.deepEqual(Object.keys(SKINS[0]), ["name", "title", "description"]);
});

for (const skin of REDRAWN) {
  Deno.test(`${skin.name} replaces only what a built-in plugin has, and each thing once`, () => {
    const sounds = [...Object.values(effects).map(({ name }) => name), ...TUNE];
    for (const { name } of skin.sprites) named(ORIGINALS, name);
    for (const { name } of skin.sounds ?? []) assert.ok(sounds.includes(name), name);
    assert.equal(new Set(skin.sprites.map(({ name }) => name)).size, skin.sprites.length);
  });

  Deno.test(`${skin.name} has a colour for each role in the palette`, () => {
    assert.deepEqual(Object.keys(PALETTE).filter((role) => !skin.palette[role]), []);
  });

  Deno.test(`${skin.name} draws its own actors and Pong pieces, and recolours nobody's`, () => {
    const things = [
      ...[...Object.keys(BOXES), "dino-crash", "ball"].map((name) => [name]),
      ...BATS,
    ];
    const others = REDRAWN.filter((other) => other !== skin).map(({ sprites }) => sprites);
    for (const other of [ORIGINALS, ...others]) {
      for (const names of things) {
        const share = likeness(skin.sprites, other, names);
        assert.ok(share < 0.6, `${names} shares ${share} of its lines`);
      }
    }
  });

  Deno.test(`${skin.name}'s bodies span their hitboxes, and stay close to their boxes`, () => {
    for (const [name, box] of Object.entries(BOXES)) {
      const sprite = named(skin.sprites, name);
      // A wing reaches the top in one frame, and the bottom in another.
      const units = sprite.pixels.flatMap((_, frame) => unitsOf(sprite, frame));
      const [xs, ys] = [units.map(({ x }) => x), units.map(({ y }) => y)];
      const sides = [
        ["left", -Math.min(...xs) - box.w / 2, MERCY.x, name.startsWith("dino") ? TRAIL : OVERHANG],
        ["right", Math.max(...xs) + 1 - box.w / 2, MERCY.x, OVERHANG],
        ["bottom", -Math.min(...ys), MERCY.y, OVERHANG / 2],
        ["top", Math.max(...ys) + 1 - box.h, MERCY.y, OVERHANG / 2],
      ];
      for (const [side, reach, mercy, most] of sides) {
        assert.ok(reach >= -mercy && reach <= most, `${name} reaches ${reach} past its ${side}`);
      }
      const inside = units.filter(({ x, y }) => Math.abs(x + 0.5) < box.w / 2 && y < box.h);
      assert.ok(inside.length / units.length >= 0.8, `too much of ${name} is outside its box`);
    }
  });

  Deno.test(`${skin.name}'s tiles and bat pieces are the sizes of the originals`, () => {
    for (const name of ["ground", "court-wall", ...BATS.flat()]) {
      const [ours, theirs] = [named(skin.sprites, name), named(ORIGINALS, name)];
      assert.deepEqual([name, ours.w, ours.h], [name, theirs.w, theirs.h]);
    }
  });

  Deno.test(`${skin.name} gives the second player a colour of their own`, async () => {
    const panes = await Promise.all([false, true].map((rival) => looksOf(skin, { rival })));
    for (const resources of panes) resources.learn([named(ORIGINALS, "dino-run")]);
    assert.notDeepEqual(...panes.map((resources) => resources.picture(0).cels[0].colours));
  });
}

Deno.test("classic leaves no colour in any built-in sprite or role", async () => {
  const resources = await looksOf(named(SKINS, "classic"));
  resources.learn(ORIGINALS);
  const painted = ORIGINALS.flatMap((_, id) =>
    Object.values(resources.picture(id).cels[0].colours)
  );
  for (const colour of [...painted, ...Object.keys(PALETTE).map(resources.colour)]) {
    const [red, green, blue] = parseColour(colour);
    assert.ok(red >= 0 && red === green && green === blue, colour);
  }
});

Deno.test("classic turns each effect into a plain beep", () => {
  for (const { name } of Object.values(effects)) {
    const { wave, slide } = named(named(SKINS, "classic").sounds, name);
    assert.deepEqual([name, wave, slide], [name, "square", 1]);
  }
});
