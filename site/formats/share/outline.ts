/** The keys that some code writes and the members that it reads, each with what it belongs to. */

/** `pen.layer("hud").text` is the member `text` of `pen`, and `game.input.x` is `x` of `input`. */
export interface Use {
  readonly name: string;
  readonly of: string;
}

/** What is between a pair of brackets. */
export interface Group {
  readonly bracket: string;
  /** The key or variable that it is the value of, or the function that it is passed to. */
  readonly label: string;
  /** The method that it is passed to. */
  readonly call?: Use;
  readonly isPlugin: boolean;
  isAction: boolean;
}

export interface Key {
  readonly name: string;
  /** The token after it: `:`, `(` for a method, or `,` or `}` for a shorthand. */
  readonly next: string;
  /** The first token of its value. */
  readonly value: string;
  readonly within: Group;
}

/** A string in quotes. */
export interface Text {
  readonly text: string;
  /** The key or variable that it is the value of, if any. */
  readonly label?: string;
  readonly within?: Group;
}

export interface Outline {
  readonly keys: Key[];
  readonly members: Use[];
  readonly texts: Text[];
  /** Each variable that is the last argument of a method. */
  readonly passed: { name: string; to: Use }[];
  /** What the code calls its pens and its games. */
  readonly pens: Set<string>;
  readonly games: Set<string>;
}

const WORD = /^[a-z_$]/i;
const GAME_HOOKS = ["init", "preUpdate", "update", "postUpdate", "draw", "shutdown", "warning"];
const ACTION_KEYS = ["keys", "secondKeys", "buttons", "touch"];

export function outline(tokens: readonly string[]): Outline {
  const found: Outline = {
    keys: [],
    members: [],
    texts: [],
    passed: [],
    pens: new Set(["pen"]),
    games: new Set(["game"]),
  };
  const exported = tokens[tokens.lastIndexOf("default") + 1];
  const open: Group[] = [];
  /** The last member that was read, and what a member that came next would belong to. */
  let member: Use | undefined;
  let receiver = "";

  for (const [at, token] of tokens.entries()) {
    const [before = "", next = ""] = [tokens[at - 1], tokens[at + 1]];
    const within = open.at(-1);
    const isValue = before === ":" || before === "=";
    if (token === "(" || token === "[" || token === "{") {
      const isArgument = token === "{" && within?.bracket === "(";
      const label = isArgument ? within.label : isValue ? tokens[at - 2] : before;
      const isPlugin = token === "{" &&
        (label === "definePlugin" || (!within && (label === "default" || label === exported)));
      const call = isArgument ? within.call : member?.name === before ? member : undefined;
      open.push({ bracket: token, label, call, isPlugin, isAction: within?.label === "actions" });
      if (token === "(" && GAME_HOOKS.includes(label) && within?.isPlugin) {
        const [game, , pen] = parametersAt(tokens, at);
        found.games.add(game);
        if (pen) found.pens.add(pen);
      }
    } else if (token === ")" || token === "]" || token === "}") {
      // A pen's styles give the pen back.
      const { call } = open.pop() ?? {};
      receiver = call && found.pens.has(call.of) ? call.of : "()";
    } else if (before === "." || before === "?.") {
      found.members.push(member = { name: token, of: receiver });
      receiver = token === "input" ? token : `.${token}`;
    } else if (token.startsWith('"')) {
      const label = isValue ? tokens[at - 2] : undefined;
      found.texts.push({ text: token.slice(1), label, within });
    } else if (WORD.test(token)) {
      receiver = token;
      member = undefined;
      if (within?.call && before === "," && next === ")") {
        found.passed.push({ name: token, to: within.call });
      }
      if (next === ":" && tokens[at + 2] === "Pen") found.pens.add(token);
      if (next === ":" && tokens[at + 2] === "Game") found.games.add(token);
      if (within?.bracket === "{" && /^[{,]$/.test(before) && /^[:(,}]$/.test(next)) {
        found.keys.push({ name: token, next, value: tokens[at + 2], within });
        within.isAction ||= ACTION_KEYS.includes(token);
      }
    }
  }
  return found;
}

/** Longer than any hook's list of parameters, in tokens. */
const MAX_PARAMETER_TOKENS = 100;

/** The first token of each parameter in the list that opens at `start`. */
function parametersAt(tokens: readonly string[], start: number): string[] {
  const firsts: string[] = [];
  let depth = 0;
  for (const [at, token] of tokens.slice(start, start + MAX_PARAMETER_TOKENS).entries()) {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token) && --depth === 0) break;
    if (depth === 1 && (at === 0 || token === ",")) firsts.push(tokens[start + at + 1]);
  }
  return firsts;
}
