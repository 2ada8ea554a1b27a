/** A sound's own samples, slowed until single waves can be seen. */
import { type Sound, synthesise } from "../../../../../../core/frame/mod.ts";
import { clamp } from "../../../../../../core/mod.ts";

const RATE_HZ = 3000;
/** The longest sound is drawn from this much, and the shortest from the first share of it. */
const DRAWN = { seconds: 0.3, leastShare: 0.45 };
const HALF_HEIGHT = 50;

export function SoundPicture({ sound }: { sound: Sound }) {
  const share = clamp(1 + Math.log10(sound.seconds) / 3, DRAWN.leastShare, 1);
  // The whole range of pitches must fit between a few waves and a few dozen.
  const slowed = (hertz: number) => 50 * (hertz / 440) ** 0.45;
  const samples = synthesise(
    {
      ...sound,
      pitch: sound.pitch.map(slowed),
      slide: sound.slide ** 0.6,
      seconds: DRAWN.seconds * share,
    },
    1,
    RATE_HZ,
  );
  const peak = Math.max(...samples.map(Math.abs)) || 1;
  const height = HALF_HEIGHT * sound.volume ** 0.3 / peak;
  const points = Array.from(samples, (level, x) => `${x},${(-level * height).toFixed(1)}`);
  const width = DRAWN.seconds * RATE_HZ;
  return (
    <svg
      class="sound-picture"
      viewBox={`0 ${-HALF_HEIGHT} ${width} ${2 * HALF_HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline points={`${points.join(" ")} ${width},0`} />
    </svg>
  );
}
