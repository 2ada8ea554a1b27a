/** Loaded once the controls work, since the runner needs none of what it adds. */
import { createShaper } from "../../../../core/browser/mod.ts";
import { createPresenter } from "../../../../core/frame/mod.ts";
import { language, translate } from "../../../languages/mod.ts";
import type { Booted } from "../../boot/mod.ts";

export function useFullPresenter({ host, stage }: Booted): void {
  host.presenter = createPresenter(host.renderer, createShaper(), translate);
  // This is called at once, too.
  language.subscribe(() => stage.redraw());
}
