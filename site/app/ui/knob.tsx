/** The control for one declared tuning key. */
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { type Knob, type NumberKnob, tuningProblem } from "../../../core/kernel/mod.ts";
import { titleOf } from "../../components/mod.ts";
import { Choice } from "./fields.tsx";

interface KnobProps<Kind, Value> {
  name: string;
  knob: Kind;
  value: Value;
  onChange(value: Value): void;
}

export function KnobField({ name, knob, value, onChange }: KnobProps<Knob, number | string>) {
  if (!("choices" in knob)) return <Slider {...{ name, knob, onChange }} value={Number(value)} />;
  const options = knob.choices.map((value) => ({ value, label: titleOf({ name: value }) }));
  return <Choice legend={titleOf({ name })} help={knob.help} {...{ options, value, onChange }} />;
}

/** A slider's positions. The default is the middle one. */
const NOTCHES = 100;

function Slider({ name, knob, value, onChange }: KnobProps<NumberKnob, number>) {
  const id = useId();
  const [dragged, setDragged] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const shown = dragged ?? value;
  const title = titleOf({ name });
  const short = knob.step === 1 && knob.max - knob.min <= NOTCHES;
  const read = (notch: number) => short ? notch : valueAt(notch, knob);
  // A complaint is out of date once a reset or an import has replaced the value.
  useLayoutEffect(() => setProblem(undefined), [value]);

  function commit(next: number): void {
    setDragged(undefined);
    setProblem(undefined);
    onChange(next);
  }

  function type(text: string): void {
    if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
      return setProblem(`Write ${text} as ${text.replace(",", "")} or ${text.replace(",", ".")}.`);
    }
    const typed = text ? Number(text.replace(",", ".")) : NaN;
    const wrong = tuningProblem(knob, Number.isNaN(typed) ? `"${text}"` : typed);
    if (wrong) setProblem(`${title} ${wrong}.`);
    else commit(typed);
  }

  return (
    <div class="knob">
      <label for={id}>
        <b>{title}</b> {knob.unit}
      </label>
      <input
        id={id}
        type="text"
        inputMode={knob.min < 0 ? "text" : "decimal"}
        value={shown}
        aria-describedby={`${id}-help`}
        onChange={({ currentTarget }) => type(currentTarget.value.trim())}
      />
      <input
        type="range"
        min={short ? knob.min : 0}
        max={short ? knob.max : NOTCHES}
        value={short ? shown : notchOf(shown, knob)}
        aria-label={`${title} slider`}
        aria-valuetext={`${shown} ${knob.unit ?? ""}`}
        onInput={({ currentTarget }) => setDragged(read(currentTarget.valueAsNumber))}
        onChange={({ currentTarget }) => commit(read(currentTarget.valueAsNumber))}
        onKeyDown={(event) => {
          // Several notches can round to one value, and an arrow key must still get past them.
          const way = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
          if (!way || short) return;
          event.preventDefault();
          let notch = notchOf(value, knob);
          while (
            notch >= 0 && notch <= NOTCHES && (valueAt(notch, knob) - value) * way <= 0
          ) notch += way;
          commit(valueAt(notch, knob));
        }}
      />
      <small id={`${id}-help`}>{knob.help}</small>
      {problem && <p class="problem" role="alert">{problem}</p>}
    </div>
  );
}

/** Ranges are wide and the fun is near the default, so each half of a slider is a cubic curve. */
function valueAt(notch: number, { default: middle, min, max, step }: NumberKnob): number {
  const reach = 2 * notch / NOTCHES - 1;
  const exact = middle + reach ** 3 * (reach < 0 ? middle - min : max - middle);
  const neat = reach
    ? Number((step ? Math.round(exact / step) * step : exact).toPrecision(3))
    : middle;
  return Math.max(min, Math.min(max, neat));
}

function notchOf(value: number, { default: middle, min, max }: NumberKnob): number {
  const reach = Math.cbrt((value - middle) / (value < middle ? middle - min : max - middle)) || 0;
  return Math.round((reach + 1) / 2 * NOTCHES);
}
