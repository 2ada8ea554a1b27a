/** The line on the start card that lists the keys, for those who have a keyboard. */
import { keysOf, type Person } from "../../../core/platform/browser/mod.ts";

export function describeKeys(people: readonly Person[]): string {
  const lines = people.map(({ actions, zone }, person) => {
    const who = people.length === 1 ? "" : zone.y ? "Bottom  ·  " : "Top  ·  ";
    const controls = Object.entries(actions).map(([name, action]) =>
      `${action.label ?? name}: ${nameKeys(keysOf(action, person, people.length))}`
    );
    return who + controls.join("  ·  ");
  });
  return [...lines, "pause: P  ·  mute: M"].join("\n");
}

export function nameKeys(codes: readonly string[]): string {
  return codes.map((code) => code.replace(/^(Key|Digit|Arrow)/, "")).join(" / ") || "no key";
}
