/**
 * The broad phase. It halves space until each cell holds few things that are awake, and tests those
 * against the rest of their cell. What lies across a cut goes to both sides, so a long floor costs
 * one entry in each cell along it.
 *
 * A tree kept between steps would have to be copied into each snapshot, and sweeping along one axis
 * is quadratic for a tower beside a row.
 */
import type { Bounds } from "./placed.ts";

/** With no more than this awake in a cell, testing them is cheaper than cutting it. */
const FEW_AWAKE = 12;

interface Item extends Readonly<Bounds> {
  readonly awake: boolean;
}

/** Indices of items. Those that are awake come first. */
interface Cell {
  readonly members: number[];
  awake: number;
}

/**
 * Visits, once, each pair whose bounds touch and of which at least one is awake. `a` is the earlier
 * in the list.
 *
 * @returns how many pairs of bounds it compared.
 */
export function findPairs<T extends Item>(
  items: readonly T[],
  visit: (a: T, b: T) => void,
): number {
  const members: number[] = [];
  for (let i = 0; i < items.length; i++) if (items[i].awake) members.push(i);
  const awake = members.length;
  if (awake === 0) return 0;
  for (let i = 0; i < items.length; i++) if (!items[i].awake) members.push(i);
  return search(items, { members, awake }, -Infinity, -Infinity, visit);
}

/** `left` and `top` are the cuts that bound the cell on those sides. */
function search<T extends Item>(
  items: readonly T[],
  cell: Cell,
  left: number,
  top: number,
  visit: (a: T, b: T) => void,
): number {
  const { members, awake } = cell;
  const halves = awake > FEW_AWAKE && halve(items, cell);
  if (halves) {
    const { low, high, alongX, cut } = halves;
    return search(items, low, left, top, visit) +
      search(items, high, alongX ? cut : left, alongX ? top : cut, visit);
  }

  const count = members.length;
  for (let i = 0; i < awake; i++) {
    const a = items[members[i]];
    const { minX, minY, maxX, maxY } = a;
    for (let j = i + 1; j < count; j++) {
      const b = items[members[j]];
      if (!(b.minX <= maxX && minX <= b.maxX && b.minY <= maxY && minY <= b.maxY)) continue;
      // When both lie across a cut, the pair belongs to the cell on the other side.
      if ((minX < left && b.minX < left) || (minY < top && b.minY < top)) continue;
      if (members[i] < members[j]) visit(a, b);
      else visit(b, a);
    }
  }
  return pairsIn(cell);
}

function pairsIn({ members, awake }: Cell): number {
  return awake * (members.length - (awake + 1) / 2);
}

/** Cuts through the mean of what is awake, unless neither axis would leave fewer pairs to test. */
function halve(items: readonly Item[], cell: Cell) {
  const { members, awake } = cell;
  let x = 0, y = 0, squaresX = 0, squaresY = 0;
  for (let i = 0; i < awake; i++) {
    const item = items[members[i]];
    const middleX = (item.minX + item.maxX) / 2, middleY = (item.minY + item.maxY) / 2;
    x += middleX;
    y += middleY;
    squaresX += middleX * middleX;
    squaresY += middleY * middleY;
  }
  const isWide = squaresX - x * x / awake > squaresY - y * y / awake;
  const cutAlong = (alongX: boolean) => divide(items, cell, alongX, (alongX ? x : y) / awake);
  return cutAlong(isWide) ?? cutAlong(!isWide);
}

function divide(items: readonly Item[], cell: Cell, alongX: boolean, cut: number) {
  if (!Number.isFinite(cut)) return;
  const low: Cell = { members: [], awake: 0 };
  const high: Cell = { members: [], awake: 0 };
  const { members } = cell;
  for (let i = 0; i < members.length; i++) {
    const item = items[members[i]];
    if ((alongX ? item.minX : item.minY) < cut) {
      low.members.push(members[i]);
      if (item.awake) low.awake++;
    }
    if ((alongX ? item.maxX : item.maxY) >= cut) {
      high.members.push(members[i]);
      if (item.awake) high.awake++;
    }
  }
  if (pairsIn(low) + pairsIn(high) < pairsIn(cell)) return { low, high, alongX, cut };
}
