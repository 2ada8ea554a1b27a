/** Paints the tiles of a map that are in view. */
import type { Tileset } from "../map.ts";
import type { Painter, Picture } from "../presenter.ts";
import type { Bitmap } from "../renderer.ts";
import type { Sprite } from "../sprite.ts";

export function createMapPainter(
  { tiles }: Tileset,
  resolve: (name: string) => string,
  bake: (sprite: Sprite) => Picture,
): Painter {
  const looks = new Map<string, readonly Bitmap[]>();
  for (const [character, { look, marker }] of Object.entries(tiles)) {
    if (!look || marker) continue;
    const isColour = typeof look === "string";
    looks.set(
      character,
      isColour ? [{ rows: ["#"], colours: { "#": resolve(look) } }] : bake(look).cels,
    );
  }

  return (renderer, { x, y, w, h, detail: frame, viewport, mapView }) => {
    if (!mapView) return;
    // Rounding each edge, and not the size, leaves no seam between neighbours.
    const leftOf = (column: number) => Math.round(x + (mapView.column + column) * w);
    // A view has a margin, which is off the screen.
    const first = Math.max(0, Math.floor((viewport.x - x) / w) - mapView.column);
    const last = Math.ceil((viewport.x + viewport.w - x) / w) - mapView.column;
    mapView.tiles.split("\n").forEach((line, row) => {
      const top = Math.round(y + (mapView.row + row) * h);
      const bottom = Math.round(y + (mapView.row + row + 1) * h);
      if (bottom <= viewport.y || top >= viewport.y + viewport.h) return;
      const end = Math.min(line.length, last);
      for (let column = first; column < end && !renderer.full; column++) {
        const cels = looks.get(line[column]);
        const cel = cels?.at(frame % cels.length);
        if (!cel) continue;
        const left = leftOf(column);
        // A run of tiles of one colour is drawn as one.
        while (cel.rows[0].length === 1 && column + 1 < end && line[column + 1] === line[column]) {
          column++;
        }
        renderer.bitmap(cel, left, top, leftOf(column + 1) - left, bottom - top, false, 0);
      }
    });
  };
}
