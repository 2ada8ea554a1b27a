/** A QR code that goes through its frames, again and again. */
import { useEffect, useState } from "preact/hooks";
import { QrCode } from "../../../components/mod.ts";
import { t } from "../../../languages/mod.ts";
import { type App, REDUCED_MOTION } from "../../state/mod.ts";
import { Button } from "../../ui/mod.ts";

/**
 * A module then flashes at most 2.5 times a second, under the 3 that WCAG allows, and a camera has
 * several clean pictures of each frame.
 */
export const FRAME_MS = 200;

export function AnimatedCode({ app, frames }: { app: App; frames: readonly string[] }) {
  const isReduced = REDUCED_MOTION[app.settings.get("motion")] ??
    matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [isPlaying, setPlaying] = useState(!isReduced);
  const [index, setIndex] = useState(0);
  const step = () => setIndex((shown) => (shown + 1) % frames.length);

  useEffect(() => {
    if (!isPlaying) return;
    // From when this frame was drawn, so that a slow phone never shows two in quick succession.
    const timer = setTimeout(step, FRAME_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, index]);

  return (
    <div class="animated-code">
      <QrCode text={frames[index]} label={t("Animated QR code of the link")} />
      <div>
        <Button
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? t("Pause the code") : t("Play the code")}
          onPress={() => setPlaying(!isPlaying)}
        />
        {!isPlaying && <Button icon="step" label={t("Next frame")} onPress={step} />}
      </div>
    </div>
  );
}
