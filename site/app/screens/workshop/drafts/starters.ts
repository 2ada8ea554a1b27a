/** What a new draft can start from. */
import * as v from "valibot";
import { assetUrl } from "../../../boot/mod.ts";
import { readField } from "../../../state/drafts/mod.ts";

export interface Example {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly source: string;
}

export const BLANK = `import { definePlugin } from "dino";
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

export async function exampleSources(): Promise<Example[]> {
  const response = await fetch(assetUrl("examples.json"));
  if (!response.ok) throw new Error(`Cannot load the examples: status ${response.status}.`);
  const sources = v.parse(v.record(v.string(), v.string()), await response.json());
  return Object.entries(sources).map(([name, source]) => ({
    name,
    title: readField(source, "title") ?? name,
    description: readField(source, "description") ?? "",
    source,
  }));
}
