/** The engines that are compared, each with the one scene built for it as a small site. */

import type { App } from "../../site/build/app.ts";
import { bundleText } from "../../site/build/bundler.ts";
import { ROOT } from "../scratch.ts";
import { installed } from "./packages.ts";

export interface Engine {
  readonly title: string;
  /** Its file in scenes/. */
  readonly scene: string;
  readonly npm?: [name: string, version: string];
  readonly webGl?: boolean;
}

export const BARE: Engine = { title: "Bare canvas", scene: "bare.js" };
export const OURS: Engine = { title: "Dino Arcade", scene: "ours.js" };
export const PEERS: readonly Engine[] = [
  { title: "Kontra 10", scene: "kontra.js", npm: ["kontra", "10.0.2"] },
  { title: "LittleJS 1.20", scene: "littlejs.js", npm: ["littlejsengine", "1.20.0"] },
  { title: "KAPLAY 3001", scene: "kaplay.js", npm: ["kaplay", "3001.0.19"], webGl: true },
  { title: "Phaser 4.3", scene: "phaser.js", npm: ["phaser", "4.3.0"] },
];

/** Minified and tree-shaken, as a page and a script. */
export async function buildScene({ scene, npm }: Engine): Promise<App> {
  const script = await bundleText(ROOT, `tests/bench/scenes/${scene}`, {
    nodePaths: npm ? [installed(...npm)] : [],
    conditions: ["production"],
  });
  const page = Deno.readTextFileSync(new URL("scenes/page.html", import.meta.url));
  const files = { "index.html": page, "scene.js": script };
  const encoder = new TextEncoder();
  return new Map(Object.entries(files).map(([name, text]) => [name, encoder.encode(text)]));
}
