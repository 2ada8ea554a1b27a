/**
 * What the editors of sprites and of maps share. Both are rows of text, with a character for each cell.
 * @module
 */
export { looksOf } from "./bitmap.ts";
export { Board } from "./board.tsx";
export { Drawer } from "./drawer.tsx";
export { hexOf, type Look, type Palette, type Picture, type Rgba, rgbaOf } from "./looks.ts";
export { Resizer } from "./resizer.tsx";
export * from "./rows.ts";
export { Colours, Inks, inksOf, Swatch } from "./swatches.tsx";
export { codeLike, writeRows } from "./text.ts";
export { actionsOf, type Tool, ToolButton, Tools } from "./tools.tsx";
