/** The menu's controls. Each is a native input, so touch, keys and screen readers all just work. */
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import { useId } from "./use-id.ts";

interface SwitchProps {
  icon?: IconName;
  label: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
  /** Says more about it. */
  children?: ComponentChildren;
}

export function Switch({ icon, label, on, disabled, onChange, children }: SwitchProps) {
  const id = useId();
  return (
    <label class="row">
      {icon && <Icon name={icon} />}
      <span>
        <b id={`${id}-label`}>{label}</b>
        <small id={`${id}-help`}>{children}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        disabled={disabled}
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-help`}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  legend: string;
  /** Only a screen reader gets the legend, as when a heading has just said the same. */
  quiet?: boolean;
  options: readonly { value: Value; label: string; lang?: string; picture?: ComponentChildren }[];
  value: Value;
  help?: string;
  onChange(value: Value): void;
}

export function Choice<Value>(
  { legend, quiet, options, value, help, onChange }: ChoiceProps<Value>,
) {
  const group = useId();
  return (
    <fieldset class="choice" aria-label={quiet ? legend : undefined}>
      {!quiet && <legend>{legend}</legend>}
      <div>
        {options.map((option, index) => (
          <label key={index} lang={option.lang}>
            <input
              type="radio"
              name={group}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.picture}
            {option.label}
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}
