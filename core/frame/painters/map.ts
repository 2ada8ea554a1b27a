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

  return (renderer, { x, y, w, h, detail: frame, mapView }) => {
    if (!mapView) return;
    mapView.tiles.split("\n").forEach((line, row) => {
      // Rounding each edge, and not the size, leaves no seam between neighbours.
      const top = Math.round(y + (mapView.row + row) * h);
      const bottom = Math.round(y + (mapView.row + row + 1) * h);
      for (let column = 0; column < line.length && !renderer.full; column++) {
        const cels = looks.get(line[column]);
        const cel = cels?.at(frame % cels.length);
        if (!cel) continue;
        const left = Math.round(x + (mapView.column + column) * w);
        const right = Math.round(x + (mapView.column + column + 1) * w);
        renderer.bitmap(cel, left, top, right - left, bottom - top, false, 0);
      }
    });
  };
}
