/** Reads CSS colours, the same for each renderer. */
import parseColour from "color-rgba";

/** Red, green and blue up to 255, and then opacity up to 1. Empty if it is no colour. */
export function readColour(colour: string): readonly number[] {
  try {
    return parseColour(colour);
  } catch {
    // The parser throws on some nonsense.
    return [];
  }
}
