import assert from "node:assert/strict";
import { createSandbox, readSandboxFiles } from "../../../core/sandbox/mod.ts";
import { REMIXABLE } from "../../../plugins/mod.ts";
import { HASHED_FOLDER, hashedPath } from "../../../site/build/mod.ts";
import { builtInMixes } from "../../../site/pictures/built-in.ts";
import { drawCardPicture } from "../../../site/pictures/draw-card.ts";
import { drawPicture, keyOf } from "../../../site/pictures/mod.ts";
import { describeGuests } from "../../../site/session/mod.ts";
import { builtApp } from "../../built-app.ts";

/** A small card, in CSS pixels. */
const SIZE = { w: 136, h: 90 };
const MAGENTA = 0xffff00ff;

const pixelsOf = (raster) => new Uint32Array(raster.pixels.buffer);
const shareOf = (pixels, test) => pixels.filter(test).length / pixels.length;

async function drawGuest(body: string, name = "mine") {
  const app = await builtApp();
  const read = (name) =>
    Promise.resolve(app.get(`${HASHED_FOLDER}/${name}`) ?? app.get(hashedPath(app, name)));
  const sandbox = createSandbox(() => readSandboxFiles(read), { keepSpare: false });
  const source = `
    import { definePlugin, defineSprite } from "dino";
    import runner from "dino/runner";
    const gem = defineSprite({ palette: { m: "#f0f" }, pixels: "mmmmmmmm\\n".repeat(8) });
    export default definePlugin({ name: "${name}", requires: [runner], ${body} });`;
  try {
    const { all: guests } = await describeGuests([{ file: "mine.ts", source }], [], () => sandbox);
    const mix = { game: "runner", mods: [name], guests };
    return pixelsOf(await drawPicture(mix, { size: SIZE, openSandbox: () => sandbox }));
  } finally {
    sandbox.close();
  }
}

function assertApart(pictures: [string, Uint32Array][]) {
  for (const [index, [name, pixels]] of pictures.entries()) {
    for (const [otherName, other] of pictures.slice(index + 1)) {
      const share = shareOf(pixels, (pixel, at) => pixel !== other[at]);
      assert.ok(share > 0.02, `${name} and ${otherName} differ in only ${share} of their pixels.`);
    }
  }
}

Deno.test("each built-in game, mod and skin has a picture unlike the others", async () => {
  // The desert skin is the plain game's own look.
  const mixes = (await builtInMixes()).filter(({ skin }) => skin !== "desert");
  const shown = mixes.flatMap(({ game, mods = [] }) => [game, ...mods]);
  assert.deepEqual(REMIXABLE.filter((name) => !shown.includes(name)), []);
  const pictures = [];
  for (const mix of mixes) {
    pictures.push([keyOf(mix), pixelsOf(await drawCardPicture(mix, { size: SIZE }))]);
  }
  assertApart(pictures);
});

Deno.test("a guest's sprite is large in its picture, though it is far off and needs a press", async () => {
  const pixels = await drawGuest(`
    actions: { shine: {} },
    state: () => ({ lit: 0 }),
    update(game, state) { state.lit = game.input.pressed("shine") ? 20 : state.lit - 1; },
    draw(game, { lit }, pen) { if (lit > 0) pen.sprite(gem, 600, 20); },`);
  // In the whole view, it would have a share of 0.0006.
  assert.ok(shareOf(pixels, (pixel) => pixel === MAGENTA) > 0.005);
});

Deno.test("a guest that the plain game's presses do not survive is still played to its late sprite", async () => {
  const pixels = await drawGuest(`
    init(game) { game.use(runner).tuning.baseSpeed *= 0.7; },
    draw(game, state, pen) { if (game.tick > 560) pen.sprite(gem, 600, 20); },`);
  assert.ok(shareOf(pixels, (pixel) => pixel === MAGENTA) > 0.005);
});

Deno.test("guests that draw nothing are told apart, by a leap or by a badge", async () => {
  const leap = "init(game) { game.use(runner).tuning.jumpVelocity *= 1.3; }";
  const points = "update(game) { game.use(runner).bonus += 0.01; }";
  const high = await drawGuest(leap, "high-leap");
  assert.deepEqual(await drawGuest(leap, "renamed"), high, "A leap needs no badge.");
  assertApart([
    ["plain", pixelsOf(await drawPicture({ game: "runner" }, { size: SIZE }))],
    ["leap", high],
    ["points", await drawGuest(points, "more-points")],
  ]);
});

Deno.test("a picture can be abandoned at any pause", async () => {
  let pauses = 0;
  const pause = () => ++pauses < 5 ? Promise.resolve() : Promise.reject(new Error("Enough."));
  await assert.rejects(drawPicture({ game: "runner" }, { size: SIZE, pause }), /Enough/);
  assert.equal(pauses, 5);
});
