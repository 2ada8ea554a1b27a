/** The length of a link's fragment, for plugins that the dictionary was not made from. */

import { readFileSync } from "node:fs";
import { makeLink } from "../../core/share/mod.ts";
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
