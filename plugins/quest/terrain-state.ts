import type { Entity } from "dino";

export interface Springboard extends Pick<Entity, "id" | "removed" | "x"> {
  /** How far it throws the dino, in field units. */
  reach: number;
  /** 0 until it has. */
  bouncedTick: number;
}

export interface Terrain {
  /** How many regions the dino has left behind. */
  level: number;
  enteredTick: number;
  /** The x at which the next region starts, once that is on its way. */
  border: number | null;
  /** The x at which this region started. */
  lastBorder: number;
  nextRegionSeconds: number;
  nextPieceSeconds: number;
  piecesLaid: number;
  /** The places in `PIECES` of those that are still to come. */
  bag: number[];
  springboards: Springboard[];
  takeoffs: Pick<Entity, "id" | "removed" | "x">[];
}
