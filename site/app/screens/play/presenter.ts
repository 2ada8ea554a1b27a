/** Loaded once the controls work, since the runner needs none of what it adds. */
import { createShaper } from "../../../../core/browser/mod.ts";
import { createPresenter } from "../../../../core/frame/mod.ts";
import type { Booted } from "../../boot/mod.ts";

export function useFullPresenter({ host, stage }: Booted): void {
  host.presenter = createPresenter(host.renderer, createShaper());
  stage.redraw();
}
