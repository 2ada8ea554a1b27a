/**
 * The sound editor: presets, a picture, the wave and sliders. Each change plays at once.
 * @module
 */
import type { VNode } from "preact";
import type { Sound } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { Button, Icon } from "../../../../ui/mod.ts";
import type { Asset } from "../asset.ts";
import {
  NoteSliders,
  PitchSlider,
  ShapeSliders,
  VibrationSlider,
  WaveChoice,
} from "./controls.tsx";
import { MutedNote, playSound, usePlayOnChange, useSpeaker } from "./speaker.tsx";
import { SoundPicture } from "./picture.tsx";
import { presets, surprise, vary } from "./presets.ts";
import { changeSound, objectOf, readSound, type Tone } from "./source.ts";

// Each of a song's tracks has a sound.
export { ShapeSliders, WaveChoice, WaveIcon, waveNames } from "./controls.tsx";
export { SliderRow, stopsOf } from "./slider-row.tsx";
export { MutedNote, playSound, usePlayOnChange, useSpeaker } from "./speaker.tsx";
export { changeSound, objectOf, readSound, type Tone } from "./source.ts";

export function editorFor(asset: Asset): VNode {
  return <SoundEditor asset={asset} sound={readSound(asset.definition)} />;
}

function SoundEditor({ asset: { app, definition, edit }, sound }: { asset: Asset; sound: Sound }) {
  const speaker = useSpeaker(app);
  usePlayOnChange(speaker, sound, objectOf(sound));

  function onChange(changes: Partial<Tone>, join?: boolean): void {
    const edits = changeSound(definition, changes);
    if (edits.length) edit(edits, { join });
    else playSound(speaker, sound);
  }

  const controls = { tone: sound, onChange };
  return (
    <div class="sound-editor">
      <MutedNote app={app} />
      <div class="sound-top">
        <button
          type="button"
          class="sound-screen"
          aria-label={t("Play the sound")}
          onClick={() => playSound(speaker, sound)}
        >
          <Icon name="play" />
          <SoundPicture sound={sound} />
        </button>
        <Button icon="dice" onPress={() => onChange(surprise(Math.random))}>
          {t("Surprise me")}
        </Button>
      </div>
      <div class="sound-controls">
        <div class="presets" role="group" aria-label={t("Presets")}>
          {presets().map(({ label, effect }) => (
            <Button
              key={label}
              onPress={() => onChange(vary(effect, Math.random))}
            >
              {label}
            </Button>
          ))}
        </div>
        <WaveChoice {...controls} />
        <div class="slider-rows">
          <PitchSlider {...controls} />
          <ShapeSliders {...controls} />
          <NoteSliders {...controls} />
          <VibrationSlider {...controls} />
        </div>
      </div>
    </div>
  );
}
