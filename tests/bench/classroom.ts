/** What the gallery spends on one small mod, and how long a class waits that publishes all at once. */
import assert from "node:assert/strict";
import { processCpuMs } from "../../core/sandbox/cpu-time.ts";
import { makeSecret } from "../../site/gallery/mod.ts";
import { hostedGallery, payloadOf } from "../site/server/gallery/harness.ts";
import { type Figure, median } from "./measurement.ts";

const PUPILS = 30;
const SAMPLES = 5;

/** A first mod, with some state, a rule and some drawing. Each pupil's differs a little. */
export function modOf(pupil: number): string {
  return `import { definePlugin } from "dino";
import runner from "dino/runner";

export default definePlugin({
  name: "bubbles-${pupil}",
  title: "Bubbles ${pupil}",
  description: "Bubbles drift past the dino.",
  requires: [runner],
  state: () => ({ bubbles: [] as { x: number; y: number }[], blown: 0 }),

  update(game, state) {
    if (game.tick % ${40 + pupil} === 0) {
      state.blown++;
      state.bubbles.push({ x: 400, y: 40 + state.blown * 17 % 60 });
    }
    for (const bubble of state.bubbles) {
      bubble.x -= 3;
      bubble.y -= 0.1;
    }
    state.bubbles = state.bubbles.filter(({ x }) => x > -10);
  },

  draw(game, state, pen) {
    for (const { x, y } of state.bubbles) {
      pen.circle(x, y, 8, "#4aa3ff");
      pen.circle(x - 2, y - 2, 2, "#ffffff");
    }
  },
});
`;
}

type Site = Awaited<ReturnType<typeof hostedGallery>>;

/** Each one asks for its place as it waits, as the app does. The clients' work is counted too. */
async function publishAll({ client }: Site, pupils: number[]) {
  const [startMs, startCpuMs] = [performance.now(), processCpuMs()];
  await Promise.all(pupils.map(async (pupil) => {
    const submission = { parcel: payloadOf(modOf(pupil), "bubbles.ts"), secret: makeSecret() };
    const { id } = await client.publish(submission, { onPlace() {} });
    assert.equal((await client.get(id)).name, `bubbles-${pupil}`);
  }));
  return { wall: (performance.now() - startMs) / 1000, cpu: (processCpuMs() - startCpuMs) / 1000 };
}

export async function galleryCheck(): Promise<Figure[]> {
  await using site = await hostedGallery();
  await site.gallery.ready;
  const samples: number[] = [];
  for (let pupil = 0; pupil < SAMPLES; pupil++) samples.push((await publishAll(site, [pupil])).cpu);
  const what = "Publishing a 30-line mod (processor s)";
  return [{ what, ours: median(samples), budget: { atMost: 1 } }];
}

export async function classroom(): Promise<Figure[]> {
  await using site = await hostedGallery();
  await site.gallery.ready;
  const { wall, cpu } = await publishAll(site, [...Array(PUPILS).keys()]);
  return [
    { what: `${PUPILS} at once, until all are listed (s)`, ours: wall, budget: { atMost: 30 } },
    { what: `${PUPILS} at once (processor s)`, ours: cpu, budget: { atMost: 60 } },
  ];
}
