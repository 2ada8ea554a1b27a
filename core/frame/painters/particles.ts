/** Paints a burst. A particle's path follows from its number and the burst's seed, so none is stored. */
import { mix } from "../../kernel/hash.ts";
import { lerp } from "../../kernel/math.ts";
import type { Particles } from "../particles.ts";
import type { Painter } from "../presenter.ts";

/** The slowest particle's share of the speed, and the briefest one's share of the time. */
const LEAST = { speed: 0.3, life: 0.6 };

export function createParticlePainter(
  { colours, count, seconds, size, speed, angle, spread, gravity }: Particles,
  resolve: (name: string) => string,
): Painter {
  const resolved = colours.map(resolve);
  return (renderer, { x, y, zoom, detail: seed, extra: age }) => {
    const fall = gravity * age * age / 2;
    for (let index = 0; index < count && !renderer.full; index++) {
      const bits = mix(mix(0, seed), index);
      const share = (shift: number) => (bits >>> shift & 1023) / 1023;
      const left = 1 - age / (seconds * lerp(LEAST.life, 1, share(0)));
      if (left <= 0) continue;
      const heading = angle + (share(10) - 0.5) * spread;
      const reach = speed * lerp(LEAST.speed, 1, share(20)) * age;
      const side = Math.ceil(size * Math.min(1, 2 * left) * zoom);
      renderer.rect(
        Math.round(x + Math.cos(heading) * reach * zoom - side / 2),
        Math.round(y + (Math.sin(heading) * reach + fall) * zoom - side / 2),
        side,
        side,
        // In runs of one colour, since a canvas is slow to change it.
        resolved[Math.floor(index * resolved.length / count)],
      );
    }
  };
}
