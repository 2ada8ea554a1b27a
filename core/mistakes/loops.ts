/**
 * Picks the loop that never ends, from the stack of a guest that was stopped. The stack alone will
 * not do: it may be in an innocent inner loop or helper, and QuickJS stops just after jumping back,
 * which it counts as the statement before the loop.
 */
import { lineAt, pairBrackets, scan, type Token } from "../tokens.ts";

export interface StackFrame {
  /** JavaScript, without types. */
  readonly code: string;
  /** Both counted from 1. */
  readonly line: number;
  readonly column: number;
  /** It was running, and not waiting for a call to return. */
  readonly isTop: boolean;
}

interface Loop {
  readonly from: number;
  readonly to: number;
  /** Where the function that it is in starts and ends. */
  readonly scope: readonly [from: number, to: number];
  /** One of {@link SUSPICION}. */
  suspicion(): number;
}

const SUSPICION = {
  /** It goes through a list, or counts towards a limit. */
  counted: 0,
  /** Its condition may or may not come to be false. */
  open: 1,
  /** It counts the wrong way or not at all, or its list grows as it goes. */
  stuck: 2,
  /** It has no condition and no way out. */
  endless: 3,
};
const NAME = /^[\p{L}_$]/u;

/** `frames` are the guests' own, innermost first. Undefined if none of them is in a loop. */
export function findEndlessLoop<Frame extends StackFrame>(
  frames: readonly Frame[],
): { frame: Frame; line: number } | undefined {
  const loopsByCode = new Map<string, Loop[]>();
  let worst: { frame: Frame; loop: Loop; suspicion: number } | undefined;
  for (const frame of frames) {
    const loops = loopsByCode.get(frame.code) ?? findLoops(frame.code);
    loopsByCode.set(frame.code, loops);
    for (const loop of candidates(loops, frame)) {
      const suspicion = loop.suspicion();
      if (suspicion > (worst?.suspicion ?? -1)) worst = { frame, loop, suspicion };
    }
  }
  return worst && { frame: worst.frame, line: lineAt(worst.frame.code, worst.loop.from) };
}

/** The loops round a frame's place, innermost first, and those that it may have jumped back in. */
function candidates(loops: readonly Loop[], { code, line, column, isTop }: StackFrame): Loop[] {
  const lines = code.split("\n", line);
  const lastLine = lines.at(-1) ?? "";
  const at = lines.join("\n").length - lastLine.length + Math.min(column - 1, lastLine.length);
  const around = loops.filter(({ from, to }) => from <= at && at < to).reverse();
  if (!isTop) return around;
  const next = (after: number) =>
    loops.find(({ from, scope }) => from > after && scope[0] <= at && at <= scope[1]) ?? [];
  // A function's first statement has nothing before it but the function's own line.
  const first = loops.find(({ from }) => from > at) ?? [];
  const following = [at, ...around.map(({ to }) => to - 1)].flatMap(next);
  // One that is first in another has the same place before it.
  const within = (following.length || around.length ? following : [first].flat())
    .flatMap((outer) => loops.filter(({ from }) => from >= outer.from && from < outer.to));
  return [...around, ...within];
}

function findLoops(code: string): Loop[] {
  const tokens = scan(code);
  const pairs = pairBrackets(tokens);
  const textAt = (at: number) => tokens[at]?.text ?? "";
  const loops: Loop[] = [];
  /** Each `while` that only ends a `do`. */
  const tails = new Set<number>();
  const functions: (readonly [number, number])[] = [[0, code.length]];

  /** The index of the last token of the statement that starts here. */
  function endOfStatement(start: number): number {
    for (let at = start; at < tokens.length; at++) {
      if (textAt(at) === ";") return at;
      if (textAt(at) === "}") return at - 1;
      const isBlock = textAt(at) === "{";
      at = Math.max(at, pairs.get(at) ?? at);
      if (isBlock && textAt(at + 1) !== "else") return at;
    }
    return tokens.length - 1;
  }

  tokens.forEach(({ text, from }, at) => {
    while (functions[functions.length - 1][1] < from) functions.pop();
    if (text === "{") {
      const head = textAt(at - 1) === ")" ? (pairs.get(at - 1) ?? 0) - 1 : undefined;
      const isFunction = head === undefined
        ? textAt(at - 1) === "=>"
        : !/^(if|for|while|switch|catch|await)$/.test(textAt(head));
      const start = tokens[Math.max(0, head ?? (pairs.get(at - 2) ?? at - 2))].from;
      if (isFunction) functions.push([start, tokens[pairs.get(at) ?? at].to]);
    }
    if (!/^(for|while|do)$/.test(text) || textAt(at - 1) === "." || tails.has(at)) return;

    const bodyEnd = text === "do" ? endOfStatement(at + 1) : undefined;
    const open = bodyEnd === undefined ? at + 1 : bodyEnd + 2;
    const close = textAt(open) === "(" && pairs.get(open);
    if (!close) return;
    tails.add(open - 1);
    const end = bodyEnd ?? endOfStatement(close + 1);
    loops.push({
      from,
      to: tokens[Math.max(end, close)].to,
      scope: functions[functions.length - 1],
      suspicion: () =>
        judge(
          spell(tokens.slice(open + 1, close)),
          spell(tokens.slice(bodyEnd === undefined ? close + 1 : at + 1, end + 1)),
        ),
    });
  });
  return loops;
}

/** With a space on each side of each token, and strings left out. */
function spell(tokens: readonly Token[]): string {
  return ` ${tokens.map(({ text }) => text[0] === '"' ? '"' : text).join(" ")} `;
}

/** `head` is what stands in a loop's round brackets. */
function judge(head: string, body: string): number {
  const [first, second, step = ""] = head.split(";");
  const condition = second ?? first;
  const hasExit = / (break|return|throw|yield) /.test(body);
  if (/^\s*(true|1)?\s*$/.test(condition)) return hasExit ? SUSPICION.open : SUSPICION.endless;

  const names = condition.split(" ").filter((word) => NAME.test(word));
  if (names.some((name) => body.includes(` ${name} . push `)) && / (of|length) /.test(condition)) {
    return / (shift|pop) /.test(body) ? SUSPICION.open : SUSPICION.stuck;
  }
  if (second === undefined && / (of|in) /.test(first)) return SUSPICION.counted;

  const work = `${body}${step} `;
  const [, counter, comparison] = /^ (\S+) ([<>]) /.exec(condition) ?? [];
  const moves = (sign: string) =>
    [`${counter} ${sign} ${sign}`, `${sign} ${sign} ${counter}`, `${counter} ${sign} =`]
      .some((change) => work.includes(` ${change} `));
  const [towards, away] = comparison === "<" ? [moves("+"), moves("-")] : [moves("-"), moves("+")];
  if (counter && away && !towards) return SUSPICION.stuck;
  const alwaysSteps = step.trim() || !/ (if|switch|continue|\?) /.test(body);
  if (counter && towards && !away && alwaysSteps && !body.includes(` ${counter} = `)) {
    return SUSPICION.counted;
  }
  const mayChange = condition.includes("(") || names.some((name) => work.includes(` ${name} `));
  return mayChange || hasExit ? SUSPICION.open : SUSPICION.stuck;
}
