import { useState } from "preact/hooks";

type FieldEvent = { currentTarget: HTMLInputElement };

/**
 * The attributes of an input that reports what was entered once it is complete. Without them, it
 * would go back to `value` if it were drawn again in the meantime.
 */
export function useBufferedInput(value: string | number, onChange: (entered: string) => void) {
  const [entered, setEntered] = useState<string>();
  return {
    value: entered ?? value,
    onInput: ({ currentTarget }: FieldEvent) => setEntered(currentTarget.value),
    onBlur: () => setEntered(undefined),
    onChange({ currentTarget }: FieldEvent) {
      setEntered(undefined);
      onChange(currentTarget.value);
    },
  };
}
