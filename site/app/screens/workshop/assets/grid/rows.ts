/** What can be done to rows of text, in which each character is a pixel or a tile. */
import { CLEAR } from "../../../../../../core/frame/mod.ts";

/** From top to bottom, all of one length. */
export type Rows = readonly string[];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly w: number;
  readonly h: number;
}

/** The edges at which a resize adds or removes. Default: the right and the bottom. */
export interface Edges {
  readonly left?: boolean;
  readonly top?: boolean;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const sizeOf = (rows: Rows): Size => ({ w: rows[0].length, h: rows.length });

export const blank = ({ w, h }: Size): Rows => Array(h).fill(CLEAR.repeat(w));

/** Nothing, if it is outside. */
export const cellAt = (rows: Rows, { x, y }: Point): string | undefined => rows[y]?.[x];

/** A line, since a fast finger skips cells. What falls outside is left out. */
export function drawLine(rows: Rows, from: Point, to: Point, ink: string, mirror = false): Rows {
  const drawn = [...rows];
  const { w } = sizeOf(rows);
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const across = Math.round(from.x + (to.x - from.x) * step / steps);
    const y = Math.round(from.y + (to.y - from.y) * step / steps);
    for (const x of mirror ? [across, w - 1 - across] : [across]) {
      if (drawn[y]?.[x]) drawn[y] = drawn[y].slice(0, x) + ink + drawn[y].slice(x + 1);
    }
  }
  return drawn;
}

/** Changes a cell, and all those like it that it touches side by side. */
export function fill(rows: Rows, start: Point, ink: string): Rows {
  const old = cellAt(rows, start);
  if (old === undefined || old === ink) return rows;
  const cells = rows.map((row) => row.split(""));
  const seeds = [start];
  for (let seed = seeds.pop(); seed; seed = seeds.pop()) {
    const row = cells[seed.y];
    if (row[seed.x] !== old) continue;
    let [left, right] = [seed.x, seed.x];
    while (row[left - 1] === old) left--;
    while (row[right + 1] === old) right++;
    row.fill(ink, left, right + 1);
    for (const y of [seed.y - 1, seed.y + 1]) {
      for (let x = left; cells[y] && x <= right; x++) {
        if (cells[y][x] === old && (x === left || cells[y][x - 1] !== old)) seeds.push({ x, y });
      }
    }
  }
  return cells.map((row) => row.join(""));
}

export const flipAcross = (rows: Rows): Rows => rows.map((row) => [...row].reverse().join(""));

export function resize(rows: Rows, { w, h }: Size, { left, top }: Edges = {}): Rows {
  return Array.from({ length: h }, (_, y) => {
    const row = rows[top ? y + rows.length - h : y] ?? "";
    return left ? row.slice(-w).padStart(w, CLEAR) : row.slice(0, w).padEnd(w, CLEAR);
  });
}

/** The characters that are not taken, those of `hint` first. */
export function freeLetters(taken: Iterable<string>, hint = ""): string[] {
  const free = new Set([...hint.replace(/[^a-z#=-]/gi, ""), ...LETTERS]);
  for (const letter of taken) free.delete(letter);
  return [...free];
}
