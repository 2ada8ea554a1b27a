/** What takes the grid's place: a track's voice, or the song's tempo, length and scale. */
import { MAX_STEPS, type Speaker } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { Button, Choice } from "../../../../ui/mod.ts";
import type { Asset } from "../asset.ts";
import { removeItem } from "../edits.ts";
import {
  changeSound,
  objectOf,
  ShapeSliders,
  SliderRow,
  stopsOf,
  type Tone,
  usePlayOnChange,
  WaveChoice,
} from "../sound/mod.tsx";
import { LETTERS, repeated, shifted, type Steps } from "./notes.ts";
import { type Scale, scaleOptions } from "./scales.ts";
import {
  setLength,
  setSteps,
  setTempo,
  setVoice,
  type WrittenSong,
  type WrittenTrack,
} from "./source.ts";
import { namedVoices, readyVoices, voiceOf } from "./voices.ts";

const TEMPOS = stopsOf(20, 120, (n) => 2 * n);

interface StepperProps {
  label: string;
  text?: string;
  /** What each button is called, and what it does if it can. */
  less: [label: string, press: (() => void) | false | undefined];
  more: StepperProps["less"];
}

function Stepper({ label, text, less, more }: StepperProps) {
  const button = (icon: "minus" | "plus", [label, press]: StepperProps["less"]) => (
    <Button
      icon={icon}
      label={label}
      disabled={!press}
      onPress={() => press && press()}
    />
  );
  return (
    <div class="song-stepper" role="group" aria-label={label}>
      <span>
        <b>{label}</b> <small aria-live="polite">{text}</small>
      </span>
      {button("minus", less)}
      {button("plus", more)}
    </div>
  );
}

interface LengthProps {
  label: string;
  /** In steps, as are the rest. */
  length: number;
  bar: number;
  max: number;
  onChange(length: number): void;
}

/** The next whole number of bars. */
export const longerThan = (length: number, bar: number) => (Math.floor(length / bar) + 1) * bar;

function Length({ label, length, bar, max, onChange }: LengthProps) {
  const shorter = (Math.ceil(length / bar) - 1) * bar;
  const longer = Math.min(longerThan(length, bar), max);
  const text = length % bar
    ? t("{count, plural, one {# step} other {# steps}}", { count: length })
    : t("{count, plural, one {# bar} other {# bars}}", { count: length / bar });
  return (
    <Stepper
      {...{ label, text }}
      less={[t("Remove a bar"), shorter > 0 && (() => onChange(shorter))]}
      more={[t("Add a bar"), longer > length && (() => onChange(longer))]}
    />
  );
}

interface VoiceProps {
  written: WrittenSong;
  track: WrittenTrack;
  speaker: Speaker;
  edit: Asset["edit"];
}

export function VoiceSettings({ written, track, speaker, edit }: VoiceProps) {
  const { bar, list, tracks } = written;
  usePlayOnChange(speaker, { ...track.sound, vibrate: 0 }, objectOf(track.sound));
  const controls = {
    tone: track.sound,
    onChange: (changes: Partial<Tone>, join?: boolean) =>
      edit(changeSound(track.voiceDefinition, changes), { join }),
  };
  const write = (steps?: Steps) => steps && (() => edit(setSteps(track, steps, bar)));
  const voices = [...readyVoices(), ...namedVoices(track)];
  return (
    <div class="sound-controls">
      <div class="voices">
        <Choice
          quiet
          legend={t("Voice")}
          options={voices.map(({ label, code }) => ({ label, value: code }))}
          value={voiceOf(track).code}
          onChange={(code) => edit(setVoice(track, code))}
        />
      </div>
      <WaveChoice {...controls} />
      <div class="slider-rows">
        <ShapeSliders {...controls} />
        <Stepper
          label={t("Octave")}
          less={[t("An octave lower"), write(shifted(track.steps, -1))]}
          more={[t("An octave higher"), write(shifted(track.steps, 1))]}
        />
        <Length
          label={t("Repeats after")}
          length={track.steps.length}
          bar={bar}
          max={written.length}
          onChange={(length) => edit(setSteps(track, repeated(track.steps, length), bar))}
        />
      </div>
      <Button
        icon="trash"
        kind="danger"
        disabled={tracks.length === 1}
        onPress={() => edit(removeItem(list, tracks.indexOf(track)))}
      >
        {t("Remove this track")}
      </Button>
    </div>
  );
}

interface SongProps {
  written: WrittenSong;
  scale: Scale;
  setScale(scale: Scale): void;
  edit: Asset["edit"];
}

export function SongSettings({ written, scale, setScale, edit }: SongProps) {
  const { bpm } = written.song;
  return (
    <div class="sound-controls">
      <div class="slider-rows">
        <SliderRow
          label={t("Tempo")}
          value={bpm}
          text={t("{bpm} bpm", { bpm })}
          stops={TEMPOS}
          onChange={(bpm, join) => edit(setTempo(written, bpm), { join })}
        />
        <Length
          label={t("Length")}
          length={written.length}
          bar={written.bar}
          max={MAX_STEPS}
          onChange={(length) => edit(setLength(written, length))}
        />
      </div>
      <div class="scales">
        <Choice
          legend={t("Scale")}
          options={scaleOptions()}
          value={scale.name}
          help={t("The grid offers only these notes, so they go well together.")}
          onChange={(name) => setScale({ ...scale, name })}
        />
      </div>
      <SliderRow
        label={t("Root note")}
        value={scale.key}
        text={LETTERS[scale.key]}
        stops={stopsOf(0, LETTERS.length - 1)}
        onChange={(key) => setScale({ ...scale, key })}
      />
    </div>
  );
}
