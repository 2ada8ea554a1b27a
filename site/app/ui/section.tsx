import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import { useId } from "./use-id.ts";

interface SectionProps {
  icon: IconName;
  title: string;
  /** Goes at the end of the heading's row. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A titled part of a screen. */
export function Section({ icon, title, action, children }: SectionProps) {
  const id = useId();
  return (
    <div class="section" role="group" aria-labelledby={id}>
      <div class="section-head">
        <h3 id={id}>
          <Icon name={icon} />
          {title}
        </h3>
        {action}
      </div>
      {children}
    </div>
  );
}
