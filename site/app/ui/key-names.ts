/** The line on the start card that lists the keys, for those who have a keyboard. */
import { commandOf, keysOf, type Person } from "../../../core/browser/mod.ts";
import { titleOf } from "../../components/mod.ts";
import { t, translate } from "../../languages/mod.ts";
import type { KeyLabels } from "../state/mod.ts";

export function describeKeys(people: readonly Person[], labels: KeyLabels): string {
  const lines = people.map(({ actions, zone }, person) => {
    const who = people.length === 1 ? [] : [zone.y ? t("Bottom player") : t("Top player")];
    const controls = Object.entries(actions).map(([name, action]) =>
      `${titleOf({ name, title: action.label })}: ${
        nameKeys(keysOf(action, person, people.length), labels)
      }`
    );
    return [...who, ...controls].join("  ·  ");
  });

  const bound = people.flatMap(({ actions }, person) =>
    Object.values(actions).flatMap((action) => keysOf(action, person, people.length))
  );
  const isTaken = (key: string) =>
    bound.some((code) => labels.labelOf(code) === key && !commandOf({ code, key }, true));
  const pause = t("pause: {key}", { key: isTaken("P") ? "Esc" : "P" });
  return [...lines, isTaken("M") ? pause : `${pause}  ·  ${t("mute: M")}`].join("\n");
}

export function nameKeys(codes: readonly string[], { labelOf }: KeyLabels): string {
  return codes.map(labelOf).map(translate).join(" / ") || t("no key");
}
