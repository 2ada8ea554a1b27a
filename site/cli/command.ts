/** What a `dino` command is. Its flags are declared once, and give its types, parsing and help. */

/** A user's mistake. It is shown as one line, with no stack trace and exit code 2. */
export class UsageError extends Error {
  override name = "UsageError";
}

/** The exit codes that scripts rely on. */
export const EXIT = {
  success: 0,
  /** The command ran, and the answer is no: a plugin failed, a replay is false. */
  no: 1,
  /** Bad usage or unreadable input. */
  usage: 2,
} as const;

export type ExitCode = typeof EXIT[keyof typeof EXIT];

export interface Flag {
  readonly help: string;
  /** What help calls the value, such as `N`. A flag without one is a switch. */
  readonly value?: string;
  /** It may be given many times, and its values arrive as a list. */
  readonly repeats?: boolean;
}

export interface Operands {
  /** What help calls one, such as `FILE`. */
  readonly value: string;
  readonly repeats?: boolean;
  /** There may be none. */
  readonly optional?: boolean;
}

export type Flags = Readonly<Record<string, Flag>>;

type ValueOf<F> = F extends { repeats: true } ? string[]
  : F extends { value: string } ? string | undefined
  : boolean;

/** The parsed flags, by name without the dashes. */
export type FlagValues<F extends Flags> = { [Name in keyof F]: ValueOf<F[Name]> };

export interface Command<F extends Flags = Flags> {
  /** One line, for help. */
  readonly summary: string;
  readonly flags: F;
  /** What it takes besides flags: exactly one, or if it repeats, at least one, unless optional. */
  readonly operands?: Operands;
  /** Whole command lines, shown at the end of the command's help. */
  readonly examples?: readonly string[];
  run(flags: FlagValues<F>, operands: string[]): ExitCode | Promise<ExitCode>;
}

/** Infers the types of `run`'s flags from their declaration. */
export function defineCommand<const F extends Flags>(command: Command<F>): Command<F> {
  return command;
}

/** Reads the value of `flag` (such as `--ticks`) as a whole number in decimal digits. */
export function wholeNumber(
  flag: string,
  text: string,
  { min = 0, max = Number.MAX_SAFE_INTEGER } = {},
): number {
  const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
  if (number >= min && number <= max) return number;
  throw new UsageError(`${flag} takes a whole number from ${min} to ${max}, not "${text}".`);
}
