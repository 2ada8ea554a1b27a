/** `dino new`: writes a small working plugin, and the types that an editor needs for it. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { orderPlugins } from "../../../core/kernel/mod.ts";
import { buildTypeFiles } from "../../build/mod.ts";
import { isReserved } from "../../session/mod.ts";
import { defineCommand, EXIT, UsageError } from "../command.ts";
import { fileError } from "../files.ts";
import { printLine, printNotice } from "../output.ts";

/** Opens each file that this command may replace with a newer one. */
const GENERATED_HEADER =
  '// The types of the Dino Arcade plugin API. "dino new" rewrites this file.\n';

const starter = (name: string) =>
  `/// <reference path="./dino.d.ts" />
import { definePlugin } from "dino";
import runner, { Passed } from "dino/runner";

export default definePlugin({
  name: "${name}",
  description: "Each obstacle that you clear is worth more than the last.",
  requires: [runner],
  state: () => ({ streak: 0 }),
  init(game, state) {
    game.on(Passed, () => {
      state.streak++;
      game.use(runner).bonus += 10 * state.streak;
    });
  },
  draw(game, state, pen) {
    const { player } = game.use(runner);
    pen.text(\`x\${state.streak}\`, player.x, player.y - 20);
  },
});
`;

export default defineCommand({
  summary: "Write NAME.ts, a small plugin to start from, and dino.d.ts, its types.",
  operands: { value: "NAME" },
  flags: {},
  examples: ["dino new high-five"],

  async run(_flags, [given]) {
    const name = parseName(given);
    const file = `${name}.ts`;
    try {
      writeFileSync(file, starter(name), { flag: "wx" });
    } catch (error) {
      throw fileError(`write "${file}"`, error);
    }
    for (const [path, bytes] of await buildTypeFiles()) writeTypes(path, bytes);
    printLine(file);
    printNotice(`Play it, and see each save at once, with "dino dev ${file}".`);
    return EXIT.success;
  },
});

function parseName(given: string): string {
  const name = given.replace(/\.ts$/, "");
  if (isReserved(name)) {
    throw new UsageError(`"${name}" is a built-in plugin. Choose another name.`);
  }
  try {
    return orderPlugins([{ name }])[0].name;
  } catch {
    throw new UsageError(
      `A name is lower-case words joined by hyphens, such as high-five, not "${given}".`,
    );
  }
}

function writeTypes(path: string, bytes: Uint8Array): void {
  try {
    if (existsSync(path) && !readFileSync(path, "utf8").startsWith(GENERATED_HEADER.trimEnd())) {
      return printNotice(`dino: Warning: ${path} is not from "dino new", so it is left as it is.`);
    }
    writeFileSync(path, GENERATED_HEADER + new TextDecoder().decode(bytes));
  } catch (error) {
    throw fileError(`write "${path}"`, error);
  }
}
