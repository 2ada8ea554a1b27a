/**
 * Rules on a tile map: reading and changing its tiles, and moving boxes through it. Places are in
 * field units, with the map's top-left corner at 0, 0.
 * @module
 */
export { isAtEdge, moveBox, type Sides } from "./move.ts";
export { copyMap, findTiles, setTile, tileAt, type TileBox, tilesUnder } from "./tiles.ts";
