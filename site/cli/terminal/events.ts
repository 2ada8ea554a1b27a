/** Reads what a terminal sends: plain keys, the kitty keyboard protocol, the mouse and the focus. */

export type TerminalEvent =
  | {
    readonly kind: "key";
    /** As `KeyboardEvent.code`. */
    readonly code: string;
    readonly ctrl: boolean;
    /** A terminal that reports no releases calls each repeat a press. */
    readonly motion: "press" | "repeat" | "release";
  }
  /** The first cell is 0, 0. */
  | { readonly kind: "mouse"; readonly down: boolean; readonly x: number; readonly y: number }
  | { readonly kind: "blur" }
  /** The answer to whether the terminal will report releases. */
  | { readonly kind: "keyboard"; readonly releases: boolean };

const ESC = "\x1b";
/** What follows an escape: a whole control sequence, or as much of one as has come. */
const SEQUENCE = /^(?:\[([0-?]*)[ -/]*([@-~])?|O([@-~])?)/;
/** No real report is longer. */
const MAX_SEQUENCE_LENGTH = 64;
const ARROWS: Record<string, string> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
};
const NAMES: Record<string, string> = {
  " ": "Space",
  "\r": "Enter",
  "\n": "Enter",
  "\t": "Tab",
  "\x7f": "Backspace",
  [ESC]: "Escape",
  ",": "Comma",
  ".": "Period",
  "/": "Slash",
  ";": "Semicolon",
  "'": "Quote",
  "[": "BracketLeft",
  "]": "BracketRight",
  "\\": "Backslash",
  "-": "Minus",
  "=": "Equal",
  "`": "Backquote",
  // The kitty protocol's own numbers, for keys that type nothing.
  "\ue061": "ShiftLeft",
  "\ue067": "ShiftRight",
};
const MOTIONS = ["press", "repeat", "release"] as const;
const KITTY = { ctrlBit: 4, releasesBit: 2 };
/** The bits of a mouse report that are all clear for the main button, moving or not. */
const OTHER_BUTTONS = 0b11000011;
/** Ctrl with a letter sends the letter's code less this. */
const CTRL_OFFSET = 96;

/**
 * `rest` is the start of a sequence, to go before whatever comes next. An escape with nothing after
 * it is that too, unless the text is `final`: then it is the Escape key.
 */
export function readEvents(text: string, final = false): { events: TerminalEvent[]; rest: string } {
  const events: TerminalEvent[] = [];
  let at = 0;
  while (at < text.length) {
    const after = text[at] === ESC ? text.slice(at + 1, at + MAX_SEQUENCE_LENGTH) : undefined;
    const match = after?.match(SEQUENCE);
    const [whole = "", parameters = "", last = match?.[3]] = match ?? [];
    if (after !== undefined && !last && !final && at + 1 + whole.length === text.length) break;
    const event = match ? readSequence(parameters, last ?? "") : readCharacter(text[at]);
    if (event) events.push(event);
    at += 1 + whole.length;
  }
  return { events, rest: text.slice(at) };
}

function readCharacter(character: string): TerminalEvent | undefined {
  const ctrl = character < " " && !NAMES[character];
  const code = nameOf(character.charCodeAt(0) + (ctrl ? CTRL_OFFSET : 0));
  return code ? { kind: "key", code, ctrl, motion: "press" } : undefined;
}

function readSequence(parameters: string, last: string): TerminalEvent | undefined {
  if (last === "O") return { kind: "blur" };
  if (parameters[0] === "?" && last === "u") {
    return { kind: "keyboard", releases: !!(Number(parameters.slice(1)) & KITTY.releasesBit) };
  }
  if (parameters[0] === "<") {
    const [button, x, y] = parameters.slice(1).split(";").map(Number);
    if (button & OTHER_BUTTONS || !(x > 0 && y > 0)) return;
    return { kind: "mouse", down: last === "M", x: x - 1, y: y - 1 };
  }

  const [[typed, , onPcLayout], [modifiers, motion] = []] = parameters.split(";")
    .map((field) => field.split(":").map(Number));
  const ctrl = !!((modifiers || 1) - 1 & KITTY.ctrlBit);
  // A key goes by what it types, as in a plain terminal, and by its place if that is not Latin.
  const code = last === "u" ? nameOf(typed) ?? nameOf(onPcLayout) : ARROWS[last];
  return code ? { kind: "key", code, ctrl, motion: MOTIONS[motion - 1] ?? "press" } : undefined;
}

function nameOf(codePoint: number): string | undefined {
  const character = String.fromCharCode(codePoint);
  if (/[a-z]/i.test(character)) return `Key${character.toUpperCase()}`;
  return /\d/.test(character) ? `Digit${character}` : NAMES[character];
}
