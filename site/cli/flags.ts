/** Reads a command's arguments against its declared flags. */

import { parseArgs } from "node:util";
import { type Command, type Flags, type FlagValues, UsageError } from "./command.ts";

interface Parsed<Values> {
  readonly flags: Values;
  readonly operands: string[];
}

type Grammar<F extends Flags> = Pick<Command<F>, "flags" | "operands">;

export function parseArguments<F extends Flags>(
  name: string,
  grammar: Grammar<F>,
  args: string[],
): Parsed<FlagValues<F>>;
export function parseArguments(
  name: string,
  { flags, operands: wanted }: Grammar<Flags>,
  args: string[],
): Parsed<Record<string, unknown>> {
  const operands: string[] = [];
  const given = new Map<string, string[]>();
  const mistake = (text: string) => new UsageError(`${text} See "dino ${name} --help".`);

  for (const token of tokenise(flags, args)) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional") {
      const hasRoom = wanted && (wanted.repeats || operands.length === 0);
      if (!hasRoom) throw mistake(`Unexpected argument "${token.value}".`);
      operands.push(token.value);
      continue;
    }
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

  if (wanted && !wanted.optional && operands.length === 0) {
    throw mistake(`No ${wanted.value} was given.`);
  }

  const values = Object.fromEntries(
    Object.entries(flags).map(([key, flag]) => {
      const texts = given.get(key) ?? [];
      if (flag.repeats) return [key, texts];
      return [key, flag.value ? texts[0] : texts.length > 0];
    }),
  );
  return { flags: values, operands };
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
