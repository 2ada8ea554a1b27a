/** The presenter, with the parts that a first frame does without. */
import * as F from "./frame.ts";
import { createShapePainter } from "./shapes.ts";
import { createBasicPresenter, type Presenter } from "./presenter.ts";
import type { Renderer } from "./renderer.ts";
import { createTextPainter, type Translate } from "./text/painter.ts";
import type { Shaper } from "./text/shaper.ts";
import { withClipAndTint } from "./clip-and-tint.ts";

/** Without a shaper, a box stands in for each character that the pixel font lacks. */
export function createPresenter(
  screen: Renderer & { readonly full?: boolean },
  shaper?: Shaper,
  translate?: Translate,
): Presenter {
  const renderer = withClipAndTint(screen);
  const paintShape = createShapePainter(screen);
  const text = createTextPainter(screen, shaper, translate);

  const present = createBasicPresenter(renderer, (frame, at, box, resources) => {
    const { commands, strings } = frame;
    const shape = commands[at + F.SHAPE];
    renderer.isTintable = shape >= F.SPRITE;
    switch (shape) {
      case F.CLIP:
        renderer.clip(commands[at + F.FLAG] === 1 ? box : undefined);
        return true;
      case F.TINT:
        renderer.tint(resources.colour(strings[commands[at + F.PAINT]]), box.extra);
        return true;
      case F.TEXT:
        return text.paint(frame, at, box, resources);
      default:
        return paintShape(frame, at, box, resources);
    }
  });

  return (frames, blend, resources, placement) => {
    text.begin(placement.viewport);
    present(frames, blend, resources, placement);
  };
}
