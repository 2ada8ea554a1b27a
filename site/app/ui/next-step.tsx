import { Button } from "./button.tsx";
import type { Outcome } from "./send.ts";

/** The button for an outcome's next step, if it has one. */
export function NextStep({ after, onDone }: { after?: Outcome; onDone(outcome: Outcome): void }) {
  const next = after?.next;
  if (!next) return null;
  return <Button onPress={() => next.run().then(onDone)}>{next.label}</Button>;
}
