/** Measures on rasterised pixels how well the dino and the obstacles stand out, in any skin. */
import { obstacleKind } from "dino/runner";
import { plainResources } from "../../../core/frame/resources.ts";
import { plainView } from "../../../core/frame/mod.ts";
import { createScene } from "./scene.ts";

/** A field unit is a pixel, and the view is just tall enough for a jump. */
const VIEW = plainView(960, 240);
/** Above the ground: the dino's head at the top of a jump, which is higher than any obstacle. */
const REACH = 170;
/** The share of a figure's rim that must stand out, which lets a petal or an eye touch the edge. */
const RIM_SHARE = 0.75;
const FADE_STEPS = 8;

const LINEAR = Array.from({ length: 256 }, (_, byte) => {
  const c = byte / 255;
  return c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4;
});

/** WCAG's relative luminance. */
function luminance(pixels, index) {
  const at = index * 4;
  return 0.2126 * LINEAR[pixels[at]] + 0.7152 * LINEAR[pixels[at + 1]] +
    0.0722 * LINEAR[pixels[at + 2]];
}

const ratio = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/** The luminance of each pixel on the edge of whatever is on one layer. */
function rimOf(scene, layer) {
  scene.draw();
  const [onBlack, onWhite] = ["#000", "#fff"].map((backdrop) =>
    scene.pixels({ layers: [layer], backdrop })
  );
  const solid = (index) => onBlack[index * 4] === onWhite[index * 4];
  const rim = [];
  for (let i = 0; i < VIEW.w * VIEW.h; i++) {
    if (solid(i) && ![i - 1, i + 1, i - VIEW.w].every(solid)) rim.push(luminance(onBlack, i));
  }
  if (!rim.length) throw new Error(`Nothing solid was drawn on the layer "${layer}".`);
  return rim;
}

/** The rims of the dino, standing, ducking and jumping, and of each kind of obstacle. */
function figuresOf(scene) {
  const figures = new Map();
  for (const [pose, actions] of Object.entries({ running: 0, ducking: 2, jumping: 1 })) {
    scene.step(actions);
    figures.set(`dino ${pose}`, rimOf(scene, "player"));
  }
  for (const { name, w, h } of scene.game.added(obstacleKind)) {
    scene.state.obstacles.length = 0;
    scene.place({ kind: name, x: 400, w, h });
    figures.set(name, rimOf(scene, "actors"));
  }
  return figures;
}

/** Each luminance that is anywhere between the ground and the top of a jump. */
function backgroundsOf(scene) {
  const { camera } = scene.draw();
  const pixels = scene.pixels({ layers: ["sky", "scenery", "ground"] });
  const ground = Math.floor(scene.state.groundY - camera.y);
  const found = new Set();
  for (let i = (ground - REACH) * VIEW.w; i < ground * VIEW.w; i++) found.add(luminance(pixels, i));
  return found;
}

/**
 * The lowest contrast between any figure's rim and any colour that could be behind it, from day
 * (`dark` 0) to night (1), and where that was. Give it a skin's fresh resources to measure that skin.
 */
export function worstContrast(resources = plainResources(), mods = []) {
  const scene = createScene({ view: VIEW, resources, mods });
  const figures = figuresOf(scene);
  let worst = { ratio: Infinity, figure: "", dark: 0 };
  for (let step = 0; step <= FADE_STEPS; step++) {
    const dark = scene.run.states().parallax.dark = step / FADE_STEPS;
    for (const behind of backgroundsOf(scene)) {
      for (const [figure, rim] of figures) {
        const ratios = Float64Array.from(rim, (own) => ratio(own, behind)).sort();
        const least = ratios[Math.floor(ratios.length * (1 - RIM_SHARE))];
        if (least < worst.ratio) worst = { ratio: least, figure, dark };
      }
    }
  }
  return worst;
}
