/** Buttons that show a colour or a picture. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CLEAR, cssColour, PALETTE } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { Icon, useBufferedInput } from "../../../../ui/mod.ts";
import { bitmapOf } from "./bitmap.ts";
import { hexOf, type Look, type Picture, rgbaOf } from "./looks.ts";

interface SwatchProps {
  look: Look;
  label: string;
  /** Written in its corner. */
  letter?: string;
  on: boolean;
  onPress(): void;
}

export function Swatch({ look, label, letter, on, onPress }: SwatchProps) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (on) button.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [on]);
  return (
    <button
      ref={button}
      type="button"
      class="swatch"
      title={label}
      aria-label={label}
      aria-pressed={on}
      onClick={onPress}
    >
      {typeof look === "string" && <i style={{ background: cssColour(look) }} />}
      {typeof look === "object" && <Thumbnail {...look} />}
      {letter && <kbd>{letter}</kbd>}
    </button>
  );
}

function Thumbnail(picture: Picture) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) bitmapOf(picture, canvas.current);
  }, [JSON.stringify(picture)]);
  return <canvas ref={canvas} />;
}

interface InksProps {
  label: string;
  looks: ReadonlyMap<string, Look>;
  describe(letter: string): string;
  ink: string;
  onChoose(ink: string): void;
  /** Buttons that stay in view at the end. */
  children: ComponentChildren;
}

/** The row of what can be drawn with. */
export function Inks({ label, looks, describe, ink, onChoose, children }: InksProps) {
  return (
    <div class="grid-inks">
      <div role="group" aria-label={label}>
        {[...inksOf(looks), CLEAR].map((letter) => (
          <Swatch
            key={letter}
            look={looks.get(letter)}
            letter={letter}
            label={`${letter}: ${describe(letter)}`}
            on={letter === ink}
            onPress={() => onChoose(letter)}
          />
        ))}
      </div>
      {children}
    </div>
  );
}

/** A space would be trimmed from the end of a row, and a longer key fits no cell. */
export function inksOf(looks: ReadonlyMap<string, Look>): string[] {
  return [...looks.keys()].filter((letter) => /^[^\s.]$/.test(letter));
}

interface ColoursProps {
  value: string | undefined;
  /** `isFinal` is false for the device's picker, which may report each colour on the way. */
  onChoose(colour: string, isFinal: boolean): void;
}

/** The arcade's colours, and a way to any other. */
export function Colours({ value, onChoose }: ColoursProps) {
  const hex = hexOf(rgbaOf(value ?? "#808080"));
  const picker = useBufferedInput(hex, (colour) => onChoose(colour, false));
  return (
    <div class="swatch-list" role="group" aria-label={t("Colours")}>
      {Object.keys(PALETTE).map((name) => (
        <Swatch
          key={name}
          look={name}
          label={name}
          on={name === value}
          onPress={() => onChoose(name, true)}
        />
      ))}
      <label class="button grid-picker">
        <Icon name="palette" />
        <span>{t("Any colour")}</span>
        <input type="color" {...picker} />
      </label>
    </div>
  );
}
