/** Tuning keys, in words. */
import type { Knob } from "../../core/kernel/mod.ts";

export function describeRange(knob: Knob): string {
  if ("choices" in knob) return knob.choices.join(", ");
  return `${knob.min} to ${knob.max} ${knob.unit ?? ""}`.trim();
}

export function describeKnob(knob: Knob): string {
  return `${knob.help ?? ""} Range: ${describeRange(knob)}. Default ${knob.default}.`.trim();
}
