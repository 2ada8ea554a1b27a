/** The parts that each screen and sheet has: a header, a body that scrolls, and a row of buttons. */
import type { ComponentChildren } from "preact";
import { t } from "../../languages/mod.ts";
import { Button } from "./button.tsx";

interface FrameProps {
  title: ComponentChildren;
  /** Shows a Back button, before the title. */
  onBack?(): void;
  /** Shows a Close button, after it. */
  onClose?(): void;
  /** More buttons for the header. */
  actions?: ComponentChildren;
  /** What to do next. It stays in view while the body scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** It must be a dialog's own child, since the dialog lays its parts out around the notices. */
export function Frame({ title, onBack, onClose, actions, footer, children }: FrameProps) {
  return (
    <>
      <div class="frame-head">
        {onBack && <Button icon="back" label={t("Back")} onPress={onBack} />}
        <h2>{title}</h2>
        {actions}
        {onClose && <Button icon="close" label={t("Close")} onPress={onClose} />}
      </div>
      <div class="frame-body" tabIndex={0}>
        <div class="frame-content">{children}</div>
      </div>
      {footer && <div class="frame-foot">{footer}</div>}
    </>
  );
}
