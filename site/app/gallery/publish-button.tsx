import { useHost } from "./host.ts";

/** Shows only where there is a gallery. It gives way to the next sheet, by closing its own. */
export function PublishButton({ onPress }: { onPress(): void }) {
  if (!useHost().gallery) return null;
  function press({ currentTarget }: { currentTarget: Element }): void {
    currentTarget.closest("dialog")?.close();
    onPress();
  }
  return <button type="button" class="chip" onClick={press}>Publish to the gallery…</button>;
}
