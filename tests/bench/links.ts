/** The length of links: to plugins that the dictionary was not made from, and to a replay. */

import { readFileSync } from "node:fs";
import { makeLink, makeReplayLink } from "../../site/formats/share/mod.ts";
import { restlessReplay } from "../core/replay/replays.ts";
import type { Figure } from "./measurement.ts";

const HELD_OUT = [
  { file: "ground-pound.ts", kind: "mod", atMost: 350 },
  { file: "balloons.ts", kind: "mod", atMost: 950 },
  { file: "stacker.ts", kind: "game", atMost: 1900 },
];

export function links(): (Figure & { budget: { atMost: number } })[] {
  return HELD_OUT.map(({ file, kind, atMost }) => {
    const path = new URL(`../fixtures/share/held-out/${file}`, import.meta.url);
    const source = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
    const [, fragment] = makeLink({ guests: [{ file, source }] }, "").split("#");
    const what = `Link to a ${kind} of ${source.trimEnd().split("\n").length} lines, characters`;
    return { what, ours: fragment.length, budget: { atMost } };
  });
}

/** The whole link, address and all, at its longest over twenty runs. */
export function challengeLink(): Figure & { budget: { atMost: number } } {
  const lengthAt = (_: unknown, seed: number) =>
    makeReplayLink(restlessReplay(seed), "https://someone.github.io/dino-arcade/").length;
  const ours = Math.max(...Array.from({ length: 20 }, lengthAt));
  return { what: "Challenge link, 600 presses, characters", ours, budget: { atMost: 900 } };
}
