/** Rejects bad numbers by name, before one of them spreads through a whole world. */

/** Which numbers a field takes, and how to say so. */
export interface Range {
  readonly wanted: string;
  allows(value: number): boolean;
}

export const FINITE: Range = { wanted: "a finite number", allows: () => true };
export const POSITIVE: Range = { wanted: "a number above 0", allows: (value) => value > 0 };
export const NOT_NEGATIVE: Range = { wanted: "a number from 0 up", allows: (value) => value >= 0 };
export const SHARE: Range = {
  wanted: "a number from 0 to 1",
  allows: (value) => value >= 0 && value <= 1,
};
export const WHOLE: Range = { wanted: "a whole number", allows: Number.isInteger };

export function refuse(owner: string, field: string, value: unknown, wanted: string): never {
  const shown = typeof value === "string" ? `"${value}"` : String(value);
  throw new Error(`The ${field} of ${owner} is ${shown}. Use ${wanted}.`);
}

export function checkNumber(owner: string, field: string, value: number, range = FINITE): void {
  if (!Number.isFinite(value) || !range.allows(value)) refuse(owner, field, value, range.wanted);
}

/** Checks each field that `ranges` names. */
export function checkNumbers<Field extends string>(
  owner: string,
  values: Readonly<Record<NoInfer<Field>, number>>,
  ranges: Readonly<Record<Field, Range>>,
): void {
  for (const field in ranges) checkNumber(owner, field, values[field], ranges[field]);
}
