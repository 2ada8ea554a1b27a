/** The control for one declared tuning key. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Knob, type NumberKnob, tuningProblem } from "../../../core/kernel/mod.ts";
import { titleOf } from "../../components/mod.ts";
import { t, translate } from "../../languages/mod.ts";
import { Button } from "./button.tsx";
import { Choice } from "./fields.tsx";
import { Slider } from "./slider.tsx";
import { nameOfChoice } from "./tuning-words.ts";
import { useBufferedInput } from "./use-buffered-input.ts";
import { useId } from "./use-id.ts";

interface KnobProps<Kind, Value> {
  name: string;
  knob: Kind;
  value: Value;
  /** What it is marked at, and resets to. Default: the knob's own default. */
  usual?: Value;
  onChange(value: Value): void;
}

export function KnobField(
  { name, knob, value, usual, onChange }: KnobProps<Knob, number | string>,
) {
  if (!("choices" in knob)) {
    const centred = { ...knob, default: Number(usual ?? knob.default) };
    return <NumberField name={name} knob={centred} value={Number(value)} onChange={onChange} />;
  }
  return (
    <Choice
      legend={titleOf({ name, title: knob.title })}
      help={knob.help && translate(knob.help)}
      options={knob.choices.map((value) => ({ value, label: nameOfChoice(knob, value) }))}
      value={value}
      onChange={onChange}
    />
  );
}

function NumberField({ name, knob, value, onChange }: KnobProps<NumberKnob, number>) {
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const { last, valueAt, positionOf } = scaleOf(knob);
  const shown = held === undefined ? value : valueAt(held);
  const field = useBufferedInput(shown, (text) => type(text.trim()));
  const title = titleOf({ name, title: knob.title });
  // The field's own units mean nothing to a player.
  const unit = !knob.unit || knob.unit.startsWith("units") ? "" : translate(knob.unit);
  // A complaint is out of date once a reset or an import has replaced the value.
  useLayoutEffect(() => setProblem(undefined), [value]);

  function commit(next: number): void {
    setProblem(undefined);
    if (next !== value) onChange(next);
  }

  function type(text: string): void {
    if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
      const [whole, decimal] = [text.replace(",", ""), text.replace(",", ".")];
      return setProblem(t("Write {text} as {whole} or {decimal}.", { text, whole, decimal }));
    }
    const typed = text ? Number(text.replace(",", ".")) : NaN;
    if (!tuningProblem(knob, typed)) return commit(typed);
    const limits = { title, min: knob.min, max: knob.max };
    setProblem(
      knob.step === 1
        ? t("{title} must be a whole number from {min} to {max}.", limits)
        : t("{title} must be a number from {min} to {max}.", limits),
    );
  }

  /** Several positions can round to one value, and an arrow key must still get past them. */
  function step(way: number): void {
    let position = positionOf(value);
    while (position >= 0 && position <= last && (valueAt(position) - value) * way <= 0) {
      position += way;
    }
    commit(valueAt(Math.max(0, Math.min(last, position))));
  }

  function reset(): void {
    // The button is about to go, and the focus must not go with it.
    root.current?.querySelector<HTMLElement>("[type=range]")?.focus();
    commit(knob.default);
  }

  return (
    <div ref={root} class={value === knob.default ? "knob" : "knob changed"}>
      <div class="knob-head">
        <label for={id}>
          <b>{title}</b> {unit && `(${unit})`}
        </label>
        {value !== knob.default && (
          <Button
            kind="quiet"
            icon="restart"
            label={t("Reset {title}", { title })}
            onPress={reset}
          />
        )}
        <input
          id={id}
          type="text"
          inputMode={knob.min < 0 ? "text" : "decimal"}
          aria-describedby={`${id}-help`}
          {...field}
        />
      </div>
      <Slider
        label={t("{title} slider", { title })}
        valueText={`${shown} ${unit}`.trim()}
        last={last}
        position={held ?? positionOf(value)}
        marked={positionOf(knob.default)}
        onHold={setHeld}
        onChange={(position) => commit(valueAt(position))}
        onStep={step}
      />
      <small id={`${id}-help`}>{knob.help && translate(knob.help)}</small>
      {problem && <p class="status problem" role="alert">{problem}</p>}
    </div>
  );
}

/** How a slider's positions, from 0 to `last`, stand for values. */
interface Scale {
  readonly last: number;
  valueAt(position: number): number;
  positionOf(value: number): number;
}

const MAX_POSITIONS = 100;

function scaleOf({ default: middle, min, max, step }: NumberKnob): Scale {
  if (step === 1 && max - min <= MAX_POSITIONS) {
    return {
      last: max - min,
      valueAt: (position) => min + position,
      positionOf: (value) => value - min,
    };
  }
  // Ranges are wide and the fun is near the default, so each half is a cubic curve from there.
  return {
    last: MAX_POSITIONS,
    valueAt(position) {
      const reach = 2 * position / MAX_POSITIONS - 1;
      if (!reach) return middle;
      const exact = middle + reach ** 3 * (reach < 0 ? middle - min : max - middle);
      const neat = Number((step ? Math.round(exact / step) * step : exact).toPrecision(3));
      return Math.max(min, Math.min(max, neat));
    },
    positionOf(value) {
      const reach = Math.cbrt((value - middle) / (value < middle ? middle - min : max - middle)) ||
        0;
      return Math.round((reach + 1) / 2 * MAX_POSITIONS);
    },
  };
}
