/** The way into the Workshop. This much loads with the app, and the rest only when it is asked for. */
import { dropFragment } from "../address.ts";
import type { Arcade } from "../arcade.ts";

export const WORKSHOP_HASH = "#workshop";

export function goToWorkshop(): void {
  location.hash = WORKSHOP_HASH;
}

/** `open` loads the Workshop and shows it. */
export function watchRoute({ booted, notify }: Arcade, open: () => Promise<void>): void {
  function follow(): void {
    if (location.hash !== WORKSHOP_HASH) return;
    const { main } = booted.page;
    main.ariaBusy = "true";
    open().finally(() => main.ariaBusy = null).catch(({ message }) => {
      dropFragment();
      notify(`Could not open the Workshop: ${message}`);
    });
  }
  addEventListener("hashchange", follow);
  follow();
}
