/** What a player reads of modes and tuning keys. */
import type { ChoiceKnob, Knob } from "../../../core/kernel/mod.ts";
import type { Plugin } from "../../../core/mod.ts";
import { titleOf } from "../../components/mod.ts";
import { language, t } from "../../languages/mod.ts";

export function nameOfMode({ presets }: Plugin, mode: string): string {
  return titleOf({ name: mode, title: presets?.[mode]?.title });
}

export function nameOfChoice({ choiceTitles = {} }: ChoiceKnob, name: string): string {
  return titleOf({
    name,
    title: Object.hasOwn(choiceTitles, name) ? choiceTitles[name] : undefined,
  });
}

/** Such as "Bat width: 120". There is no `knob` when the key's plugin has gone. */
export function describeValue(key: string, knob: Knob | undefined, value: number | string): string {
  const title = titleOf({ name: key, title: knob?.title });
  if (knob && "choices" in knob) {
    return t("{title}: {value}", { title, value: nameOfChoice(knob, `${value}`) });
  }
  const words = Number.isNaN(Number(value))
    ? titleOf({ name: `${value}` })
    : Number(value).toLocaleString(language.value.tag, {
      maximumFractionDigits: 6,
      useGrouping: false,
    });
  return t("{title}: {value}", { title, value: words });
}
