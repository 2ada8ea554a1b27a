/** A `pad` or `swipe` that is no direction is ignored in play, so the check points it out. */
import type { Plugin } from "../../../core/plugin.ts";
import type { Finding } from "../../../core/sandbox/check.ts";
import { suggest } from "../../../core/suggest.ts";

const DIRECTIONS = ["left", "right", "up", "down"];

/** Only a near miss counts, since the first release let an action have keys of its own. */
export function findMistypedDirections({ name: plugin, actions }: Plugin): Finding[] {
  return Object.entries(actions ?? {}).flatMap(([name, action]) =>
    (["pad", "swipe"] as const).flatMap((key): Finding[] => {
      const typed = action[key];
      const meant = typeof typed === "string" && suggest(typed, DIRECTIONS);
      if (!meant || meant === typed) return [];
      const message = `"${plugin}" gives its action "${name}" ${key}: "${typed}", ` +
        `which is no direction. Did you mean "${meant}"?`;
      return [{ kind: "mistyped-direction", plugin, message }];
    })
  );
}
