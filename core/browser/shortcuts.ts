/** Actions are bound to places on the keyboard (`code`), but shortcuts to letters (`key`). */

export type Command = "pause" | "mute";
export type KeyPress = Pick<KeyboardEvent, "code" | "key">;

const COMMANDS: Record<string, Command | undefined> = { P: "pause", M: "mute" };
const LATIN_LAYOUT_CHARACTER = /^[\p{Script=Latin}!-~]$/u;

/** What is printed on a key. None for a named key, such as Enter, or a letter of another script. */
export function latinLabel(key: string): string | undefined {
  if (!LATIN_LAYOUT_CHARACTER.test(key)) return undefined;
  // The capital of ß is two letters.
  return key.toUpperCase().length === 1 ? key.toUpperCase() : key;
}

/** In capitals. Keyboards for other scripts have QWERTY's letters printed beside their own. */
export function shortcutLetter({ code, key }: KeyPress): string | undefined {
  if (key === "Dead") return undefined;
  return latinLabel(key) ?? /^Key([A-Z])$/.exec(code)?.[1];
}

/**
 * `isBound` is whether an action has this key. Games leave QWERTY's P and M free, but cannot know
 * where another layout puts those letters, so there the action wins. Escape always pauses.
 */
export function commandOf(press: KeyPress, isBound: boolean): Command | undefined {
  if (press.code === "Escape" || press.key === "Escape") return "pause";
  const letter = shortcutLetter(press);
  if (!letter || (isBound && press.code !== `Key${letter}`)) return undefined;
  return COMMANDS[letter];
}
