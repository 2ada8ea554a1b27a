/** The wave and the sliders of a sound. A song's voices have them too, without the pitch. */
import { MAX_VIBRATION_MS, PITCH_HZ, WAVES } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { Choice } from "../../../../ui/mod.ts";
import { SliderRow, stopsOf } from "./slider-row.tsx";
import { neat, transposed } from "./presets.ts";
import type { Tone } from "./source.ts";

interface ControlsProps {
  tone: Tone;
  onChange(changes: Partial<Tone>, join?: boolean): void;
}

/** Each semitone from A1 to A8. */
const PITCHES = stopsOf(-36, 48, (semitones) => transposed(440, semitones));
const SLIDES = stopsOf(-24, 24, (n) => neat(2 ** (n / 6)));
const LENGTHS = stopsOf(0, 50, (n) => neat(0.02 * 150 ** (n / 50)));
const VOLUMES = stopsOf(0, 50, (n) => n / 50);
const VIBRATIONS = stopsOf(0, MAX_VIBRATION_MS / 10, (n) => 10 * n);
const MAX_NOTES_OFFERED = 8;
/** A new note is a major third above the last. */
const NEW_NOTE_SEMITONES = 4;

/** Outlines on a grid of 32 by 16. */
const SHAPES: Record<Tone["wave"], string> = {
  square: "M1 14V2h8v12h7V2h8v12h7V2",
  triangle: "m1 14 7.5-12L16 14l7.5-12L31 14",
  saw: "M1 14 16 2v12L31 2v12",
  sine: "M1 8q3.75-12 7.5 0T16 8t7.5 0T31 8",
  noise: "m1 9 3-5 3 9 3-11 3 9 3-5 3 8 3-11 3 8 3-5 3 3",
};

export const waveNames = (): Record<Tone["wave"], string> => ({
  square: t("Square"),
  triangle: t("Triangle"),
  saw: t("Saw"),
  sine: t("Sine"),
  noise: t("Noise"),
});

export function WaveIcon({ wave }: Pick<Tone, "wave">) {
  return (
    <svg class="wave-icon" viewBox="0 0 32 16" aria-hidden="true">
      <path d={SHAPES[wave]} />
    </svg>
  );
}

export function WaveChoice({ tone, onChange }: ControlsProps) {
  const options = WAVES.map((wave) => ({
    value: wave,
    label: waveNames()[wave],
    picture: <WaveIcon wave={wave} />,
  }));
  return (
    <div class="waves">
      <Choice
        quiet
        legend={t("Wave")}
        options={options}
        value={tone.wave}
        onChange={(wave) => onChange({ wave })}
      />
    </div>
  );
}

export function ShapeSliders({ tone: { slide, seconds, volume }, onChange }: ControlsProps) {
  return (
    <>
      <SliderRow
        label={t("Slide")}
        value={slide}
        text={`×${slide}`}
        stops={SLIDES}
        marked={1}
        onChange={(slide, join) => onChange({ slide }, join)}
      />
      <SliderRow
        label={t("Length")}
        value={seconds}
        text={`${seconds} s`}
        stops={LENGTHS}
        onChange={(seconds, join) => onChange({ seconds }, join)}
      />
      <SliderRow
        label={t("Volume")}
        value={volume}
        text={`${Math.round(100 * volume)}%`}
        stops={VOLUMES}
        onChange={(volume, join) => onChange({ volume }, join)}
      />
    </>
  );
}

/** Moves all the notes together, and only as far as keeps each of them in range. */
export function PitchSlider({ tone: { pitch }, onChange }: ControlsProps) {
  function move(hertz: number, join: boolean): void {
    const moved = pitch.map((note) => Math.round(note * hertz / pitch[0]));
    const fits = moved.every((note) => note >= PITCH_HZ.min && note <= PITCH_HZ.max);
    if (fits) onChange({ pitch: moved }, join);
  }
  return (
    <SliderRow
      label={t("Pitch")}
      value={pitch[0]}
      text={t("{hertz} Hz", { hertz: pitch[0] })}
      stops={PITCHES}
      onChange={move}
    />
  );
}

export function NoteSliders({ tone: { pitch }, onChange }: ControlsProps) {
  function resize(length: number, join: boolean): void {
    const notes = pitch.slice(0, length);
    while (notes.length < length) {
      notes.push(transposed(notes[notes.length - 1], NEW_NOTE_SEMITONES));
    }
    onChange({ pitch: notes }, join);
  }
  return (
    <>
      <SliderRow
        label={t("Notes")}
        value={pitch.length}
        text={String(pitch.length)}
        stops={stopsOf(1, Math.max(MAX_NOTES_OFFERED, pitch.length))}
        onChange={resize}
      />
      {pitch.length > 1 && pitch.map((hertz, index) => (
        <SliderRow
          key={index}
          label={t("Note {number}", { number: index + 1 })}
          value={hertz}
          text={t("{hertz} Hz", { hertz })}
          stops={PITCHES}
          onChange={(note, join) => onChange({ pitch: pitch.with(index, note) }, join)}
        />
      ))}
    </>
  );
}

export function VibrationSlider({ tone: { vibrate }, onChange }: ControlsProps) {
  return (
    <SliderRow
      label={t("Vibration")}
      value={vibrate}
      text={t("{ms} ms", { ms: vibrate })}
      stops={VIBRATIONS}
      onChange={(vibrate, join) => onChange({ vibrate }, join)}
    />
  );
}
