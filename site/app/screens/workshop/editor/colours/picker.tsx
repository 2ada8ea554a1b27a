/** A sheet with the arcade's palette, and sliders for any other colour. */

import type { EditorView } from "@codemirror/view";
import { useState } from "preact/hooks";
import { cssColour, PALETTE } from "../../../../../../core/frame/mod.ts";
import { clamp } from "../../../../../../core/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { Button, Frame, showDialog, Slider } from "../../../../ui/mod.ts";
import { type ContinuousEdit, startContinuousEdit } from "../continuous-edit.ts";
import { hexOf, type Hsl, hslOf } from "./hsl.ts";
import type { ColourLiteral } from "./literal.ts";

/** How many colours a slider's track is painted from. */
const TRACK_STOPS = 7;
const ARROW_STEP = 5;

/** All that is tried before the sheet closes is one step to undo. */
export function pickColour(view: EditorView, colour: ColourLiteral): void {
  const edit = startContinuousEdit(view, colour);
  showDialog(
    { key: "colour", kind: "sheet", label: t("Colour"), className: "colour", onClose: edit.end },
    (close) => <Picker original={colour.text} edit={edit} close={close} />,
  );
}

interface PickerProps {
  original: string;
  edit: ContinuousEdit;
  close(): void;
}

function Picker({ original, edit, close }: PickerProps) {
  // The text would lose the hue of a grey, so the sliders keep their own places.
  const [{ text, hsl }, setColour] = useState({ text: original, hsl: hslOf(cssColour(original)) });

  function choose(text: string, hsl: Hsl = hslOf(cssColour(text))): void {
    setColour({ text, hsl });
    edit.write(text);
  }

  const sliders = [
    { part: "hue", label: t("Hue"), last: 360, base: { saturation: 90, lightness: 55 } },
    { part: "saturation", label: t("Saturation"), last: 100, base: hsl },
    { part: "lightness", label: t("Lightness"), last: 100, base: hsl },
  ] as const;

  const title = (
    <>
      <i class="colour-sample" style={{ "--colour": cssColour(text) }} />
      <output lang="en">{text}</output>
    </>
  );
  const actions = (
    <>
      <Button
        icon="undo"
        label={t("Undo")}
        disabled={text === original}
        onPress={() => choose(original)}
      />
      <Button icon="check" kind="primary" label={t("Done")} onPress={close} />
    </>
  );
  return (
    <Frame title={title} actions={actions}>
      <div class="colour-palette" role="radiogroup" aria-label={t("The arcade's colours")}>
        {Object.entries(PALETTE).map(([name, css]) => (
          <label key={name} title={name} lang="en" style={{ "--colour": css }}>
            <input
              type="radio"
              name="colour"
              aria-label={name}
              checked={name === text}
              onChange={() =>
                choose(name)}
            />
          </label>
        ))}
      </div>
      <div>
        {sliders.map(({ part, label, last, base }) => {
          const position = Math.round(hsl[part]);
          const stops = Array.from(
            { length: TRACK_STOPS },
            (_, i) => hexOf({ ...hsl, ...base, alpha: 1, [part]: last * i / (TRACK_STOPS - 1) }),
          );
          function move(to: number): void {
            const next = { ...hsl, [part]: clamp(to, 0, last) };
            choose(hexOf(next), next);
          }
          return (
            <div key={part} class="colour-slider" style={{ "--stops": stops.join() }}>
              <Slider
                {...{ label, last, position }}
                valueText={String(position)}
                marked={0}
                onHold={(to) => to !== undefined && move(to)}
                onChange={move}
                onStep={(way) => move(position + way * ARROW_STEP)}
              />
            </div>
          );
        })}
      </div>
    </Frame>
  );
}
