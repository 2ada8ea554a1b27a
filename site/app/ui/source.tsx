import type { Guest } from "../../../core/guest.ts";

/** A guest's source, as text that can be scrolled by keyboard too. */
export function Source({ guest }: { guest: Guest }) {
  return (
    <pre class="source" tabIndex={0} role="group" aria-label={`The source of ${guest.file}`}>
      <code>{guest.source}</code>
    </pre>
  );
}
