/** Plugins' source, for the command line to read. */

import { scratch } from "../../scratch.ts";

/** A mod for the runner. `body` starts on line 4, and `top` is on line 2. */
export const mod = (name, body = "", top = "") =>
  `import { definePlugin } from "dino"; import runner from "dino/runner";
${top}
export default definePlugin({ name: "${name}", requires: [runner],
${body}
});
`;

export const PURSE = mod(
  "purse",
  `tuning: { wage: { default: 1, min: 0, max: 9, help: "Pay." } },
  state: () => ({ coins: 0 as number }),
  update(game, state) { state.coins += state.tuning.wage; },`,
);

export const BANK = `import { definePlugin } from "dino";
import purse from "./purse.ts";
// import secret from "./secret.ts";
export default definePlugin({ name: "bank", requires: [purse], state: () => ({ luck: 0 }),
  update(game, state) {
    state.luck = Math.random() + Date.now();
    if (game.tick === 2) console.log("coins é", game.use(purse).coins);
  },
});
`;

export function folderWith(files) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) folder.write(name, text);
  return folder;
}
