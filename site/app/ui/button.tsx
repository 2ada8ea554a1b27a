import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  icon?: IconName;
  /** A screen has one `primary` button at most. A `quiet` one has no frame. */
  kind?: "primary" | "danger" | "quiet";
  /** What a screen reader calls it, where its text is missing or does not say enough. */
  label?: string;
  disabled?: boolean;
  autofocus?: boolean;
  /** Until a promise that it gives has settled, the button is busy and ignores presses. */
  onPress(): unknown;
  children?: ComponentChildren;
}

export function Button({ icon, kind, label, disabled, autofocus, onPress, children }: ButtonProps) {
  const [busy, setBusy] = useState(false);
  // A second press can come before the button is drawn again.
  const isPending = useRef(false);
  function press(): void {
    if (isPending.current) return;
    const work = onPress();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    isPending.current = true;
    work.finally(() => {
      isPending.current = false;
      setBusy(false);
    });
  }
  return (
    <button
      type="button"
      class={kind ? `button ${kind}` : "button"}
      aria-label={label}
      aria-busy={busy}
      title={children ? undefined : label}
      disabled={disabled}
      autofocus={autofocus}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
