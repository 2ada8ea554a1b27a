/** How a config file is refused. */

/** A mistake in a config file. The message is one line, and names the line at fault, if one is. */
export class ConfigError extends Error {
  override name = "ConfigError";

  constructor(problem: string, readonly line?: number) {
    super((line ? `Line ${line}: ${problem}` : problem).replace(/[\s\p{Cc}]+/gu, " "));
  }
}
