/** How the sound and song editors are heard. The preview is silent while one of them is open. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Sound, Speaker } from "../../../../../../core/frame/mod.ts";
import { clamp } from "../../../../../../core/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { type App, soundOf } from "../../../../state/mod.ts";
import { borrowSpeaker, Button } from "../../../../ui/mod.ts";

/** A drag makes changes faster than they can be told apart. */
const REPLAY_GAP_MS = { min: 120, max: 350 };

export function useSpeaker({ settings }: App): Required<Speaker> {
  const [{ speaker, giveBack }] = useState(borrowSpeaker);
  const { volume, muted, vibration } = soundOf(settings);
  useLayoutEffect(() => giveBack, []);
  // Whoever edits a song wants to hear it, even if they play with the music off.
  useLayoutEffect(
    () => speaker.configure({ volume, muted, vibration, music: true }),
    [volume, muted, vibration],
  );
  return speaker;
}

export function playSound(speaker: Speaker, sound: Sound): void {
  speaker.play({ ...sound, channel: "effects" }, { sound: 0, pitch: 1, volume: 1 });
}

/** Plays a sound each time that `key` changes, as by a slider or by Undo. */
export function usePlayOnChange(speaker: Speaker, sound: Sound, key: string): void {
  const heard = useRef({ key, untilMs: 0 });
  useLayoutEffect(() => {
    if (key === heard.current.key) return;
    const timer = setTimeout(() => {
      const gapMs = clamp(1000 * sound.seconds, REPLAY_GAP_MS.min, REPLAY_GAP_MS.max);
      heard.current = { key, untilMs: performance.now() + gapMs };
      playSound(speaker, sound);
    }, heard.current.untilMs - performance.now());
    return () => clearTimeout(timer);
  }, [key]);
}

export function MutedNote({ app: { settings } }: { app: App }) {
  const { muted, volume } = soundOf(settings);
  if (!muted && volume > 0) return null;
  return (
    <p class="muted-note">
      {t("The sound is off.")}
      <Button icon="sound" onPress={() => settings.set({ muted: false, volume: volume || 1 })}>
        {t("Turn it on")}
      </Button>
    </p>
  );
}
