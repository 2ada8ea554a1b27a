/** How a config file is refused. */

/** The most of a person's own text that a message repeats, in characters. */
const MAX_EXCERPT = 40;

/** A mistake in a config file. The message is one line, and names the line at fault, if one is. */
export class ConfigError extends Error {
  override name = "ConfigError";

  constructor(problem: string, readonly line?: number) {
    super((line ? `Line ${line}: ${problem}` : problem).replace(/[\s\p{Cc}]+/gu, " "));
  }
}

/** Shortens typed text to fit in a message. */
export function excerpt(typed: string): string {
  return typed.length > MAX_EXCERPT ? `${typed.slice(0, MAX_EXCERPT)}…` : typed;
}
