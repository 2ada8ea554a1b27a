/** Pause, seek and speed, by touch and by key. */
import { shortcutLetter } from "../../../../core/browser/mod.ts";
import { TICKS_PER_SECOND } from "../../../../core/kernel/mod.ts";
import { t } from "../../../languages/mod.ts";
import { Button } from "../../ui/mod.ts";
import type { Playback } from "./playback.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SKIP_TICKS = 5 * TICKS_PER_SECOND;

export function Controls({ playback, length }: { playback?: Playback; length: number }) {
  const { tick = 0, playing = true, speed = 1, broken } = playback?.status.value ?? {};
  return (
    <div class="playback-controls">
      <Button
        icon={playing ? "pause" : "play"}
        label={playing ? t("Pause") : t("Play")}
        autofocus
        onPress={() => playback?.toggle()}
      />
      <label>
        <input
          type="range"
          aria-label={t("Seek")}
          aria-valuetext={clockOf(tick)}
          disabled={broken}
          max={length}
          value={tick}
          onPointerDown={() => playing && holdUntilRelease(playback)}
          onInput={({ currentTarget }) => playback?.seek(currentTarget.valueAsNumber)}
        />
        <small>{clockOf(tick)} / {clockOf(length)}</small>
      </label>
      <select
        class="button"
        aria-label={t("Speed")}
        value={speed}
        onChange={({ currentTarget }) => playback?.setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((each) => <option key={each} value={each}>{each}×</option>)}
      </select>
    </div>
  );
}

/** Play would pull the thumb out from under the finger. */
function holdUntilRelease(playback?: Playback): void {
  const held = new AbortController();
  playback?.setPaused(true);
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      held.abort();
      playback?.setPaused(false);
    }, { signal: held.signal });
  }
}

export function pressKey(playback: Playback, event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return;
  // These have a use of their own for the key.
  if (key === " " && target instanceof Element && target.matches("button, select")) return;
  const { tick, speed } = playback.status.value;
  const nudge = (ticks: number) => () => {
    playback.setPaused(true);
    playback.seek(tick + ticks);
  };
  const shift = (by: number) => () =>
    playback.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const commands: Record<string, (() => void) | undefined> = {
    " ": playback.toggle,
    "p": playback.toggle,
    "arrowleft": () => playback.seek(tick - SKIP_TICKS),
    "arrowright": () => playback.seek(tick + SKIP_TICKS),
    "home": () => playback.seek(0),
    "end": () => playback.seek(Infinity),
    ",": nudge(-1),
    ".": nudge(1),
    "-": shift(-1),
    "+": shift(1),
    "=": shift(1),
  };
  const command = commands[(shortcutLetter(event) ?? key).toLowerCase()];
  if (command) event.preventDefault();
  command?.();
}

/** Such as `0:41`, or `1:02:03`. */
export function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return new Date(seconds * 1000).toISOString().slice(11, 19).replace(/^0(0:0?)?/, "");
}
