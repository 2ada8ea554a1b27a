/** Reads and writes an array of numbers, from its start. A list begins with its length. */

/** 1 MB, which holds about 1,000 boxes in a pile. */
export const CAPACITY = 128 * 1024;

/** An array, and the place of the next number. What is written past its end is lost. */
export interface Cursor {
  readonly data: Float64Array;
  at: number;
}

/** The world is too large to step as numbers, or the numbers make no sense. */
export class Declined extends Error {}

export function write(cursor: Cursor, value: number): void {
  cursor.data[cursor.at++] = value;
}

export function read(cursor: Cursor): number {
  return cursor.data[cursor.at++];
}

export function isPastEnd({ data, at }: Cursor): boolean {
  return at > data.length;
}

/** Each item moves the cursor on, so the array's end stops a list that claims to be longer. */
export function readList<Item>(cursor: Cursor, readItem: (place: number) => Item): Item[] {
  const length = read(cursor);
  const items: Item[] = [];
  while (items.length < length && !isPastEnd(cursor)) items.push(readItem(items.length));
  if (isPastEnd(cursor)) throw new Declined();
  return items;
}

/** The item at a place that was read from the array. */
export function pick<Item>(items: readonly Item[], place: number): Item {
  const item = items[place];
  if (item === undefined) throw new Declined();
  return item;
}
