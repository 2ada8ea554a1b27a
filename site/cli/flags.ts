/** Reads a command's arguments against its declared flags. */

import { parseArgs } from "node:util";
import { type Flags, type FlagValues, UsageError } from "./command.ts";

export function parseFlags<F extends Flags>(name: string, flags: F, args: string[]): FlagValues<F>;
export function parseFlags(name: string, flags: Flags, args: string[]): Record<string, unknown> {
  const given = new Map<string, string[]>();
  const mistake = (text: string) => new UsageError(`${text} See "dino ${name} --help".`);

  for (const token of tokenise(flags, args)) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional") throw mistake(`Unexpected argument "${token.value}".`);
    if (!Object.hasOwn(flags, token.name)) throw mistake(`Unknown flag "${token.rawName}".`);

    const { rawName, value, inlineValue } = token;
    const flag = flags[token.name];
    const earlier = given.get(token.name) ?? [];
    if (flag.value) {
      const tookNextFlag = !inlineValue && value?.startsWith("--");
      if (!value || tookNextFlag) throw mistake(`${rawName} needs a value (${flag.value}).`);
      if (earlier.length > 0 && !flag.repeats) throw mistake(`${rawName} was given twice.`);
    } else if (value !== undefined) {
      throw mistake(`${rawName} takes no value.`);
    }
    given.set(token.name, [...earlier, value ?? ""]);
  }

  return Object.fromEntries(
    Object.entries(flags).map(([key, flag]) => {
      const values = given.get(key) ?? [];
      if (flag.repeats) return [key, values];
      return [key, flag.value ? values[0] : values.length > 0];
    }),
  );
}

/** Not strict, because Node's own complaints run to several lines and suggest `--` for a typo. */
function tokenise(flags: Flags, args: string[]) {
  const options = Object.fromEntries(
    Object.entries(flags).map(([key, { value }]) => [
      key,
      { type: value ? "string" : "boolean" } as const,
    ]),
  );
  return parseArgs({ args, options, strict: false, tokens: true }).tokens;
}
