/** What a new project starts from: a small whole game, or the least that runs. */
import * as v from "valibot";
import { t } from "../../../languages/mod.ts";
import { assetUrl } from "../../boot/mod.ts";

interface Template {
  readonly title: string;
  /** The game that it changes, unless it is a game itself. */
  readonly game?: string;
  readonly source: string;
}

const RUNNER_MOD = `import { definePlugin } from "dino";
import runner from "dino/runner";

export default definePlugin({
  name: "my-mod",
  title: "My mod",
  requires: [runner],
  draw(game, state, pen) {
    // Follows the dino. Try another colour, or another size.
    const { player } = game.use(runner);
    pen.rect(player.x + 16, player.y - 14, 10, 10, "accent");
  },
});
`;

const PONG_MOD = `import { definePlugin } from "dino";
import pong from "dino/pong";

export default definePlugin({
  name: "my-pong-mod",
  title: "My Pong mod",
  requires: [pong],
  draw(game, state, pen) {
    // Follows each ball. Try another colour, or another size.
    for (const ball of game.use(pong).balls) {
      pen.rect(ball.x, ball.y - 14, 8, 8, "accent");
    }
  },
});
`;

const GAME = `import { definePlugin } from "dino";

export default definePlugin({
  name: "my-game",
  title: "My game",
  field: { w: 300, h: 200 },
  actions: { flap: { keys: ["Space"], touch: "anywhere" } },
  state: () => ({ score: 0, y: 40, speed: 0 }),
  update(game, state) {
    // Tap to stay in the air. Try a stronger flap, or more gravity.
    state.speed = game.input.pressed("flap") ? -2 : state.speed + 0.06;
    state.y += state.speed;
    state.score = Math.floor(game.tick / 60);
    if (state.y < 0 || state.y > 184) game.end();
  },
  draw(game, state, pen) {
    pen.rect(0, 0, 300, 200, "ink");
    pen.rect(142, state.y, 16, 16, "accent");
    pen.text(state.score, 10, 10);
  },
});
`;

export function templates(): Template[] {
  return [
    { title: t("Dino mod"), game: "runner", source: RUNNER_MOD },
    { title: t("Pong mod"), game: "pong", source: PONG_MOD },
    { title: t("Blank game"), source: GAME },
  ];
}

/** The files in `plugins/templates`. */
const GAME_SOURCES = v.object({
  "cloud-hop": v.string(),
  "gem-cave": v.string(),
  "puffer": v.string(),
});

export type GameSources = v.InferOutput<typeof GAME_SOURCES>;

export const TUTORIAL_GAME = "cloud-hop";

export function gameTemplates(): { name: keyof GameSources; title: string; help: string }[] {
  return [
    { name: "cloud-hop", title: t("Platformer"), help: t("Run and jump to the flag.") },
    { name: "gem-cave", title: t("Top-down game"), help: t("Find the gems. Dodge the slimes.") },
    { name: "puffer", title: t("One-button game"), help: t("Tap to swim through the gaps.") },
  ];
}

export async function loadGameSources(): Promise<GameSources> {
  const response = await fetch(assetUrl("templates.json")).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(t("Cannot load the templates. Go online once, and try again."));
  }
  return v.parse(GAME_SOURCES, await response.json());
}
