/** Draws with a finger on the board of the sprite editor or the map editor. */
import { confine } from "../../site/app/screens/workshop/assets/grid/camera.ts";
import type { Size } from "../../site/app/screens/workshop/assets/grid/rows.ts";
import type { Phone } from "./harness.ts";

type Cell = [column: number, row: number];

/** All of the grid must be in view. */
export function boardOn({ page, fingers }: Pick<Phone, "page" | "fingers">, grid: Size) {
  async function middleOf(column: number, row: number): Promise<[x: number, y: number]> {
    const box = await page.locator(".grid-board").boundingBox();
    if (!box) throw new Error("No board is showing.");
    const { x, y, scale } = confine({ x: 0, y: 0, scale: 0 }, grid, {
      w: box.width,
      h: box.height,
    });
    return [box.x + x + (column + 0.5) * scale, box.y + y + (row + 0.5) * scale];
  }

  return {
    middleOf,
    async stroke(from: Cell, to: Cell): Promise<void> {
      await fingers.down(1, ...await middleOf(...from));
      await fingers.move(1, ...await middleOf(...to));
      await fingers.up(1);
    },
  };
}
