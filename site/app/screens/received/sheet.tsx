/** What each received sheet has: its place on the stack, and a picture with words beside it. */
import type { ComponentChildren, VNode } from "preact";
import { type App, UNOPENED } from "../../state/mod.ts";
import { showDialog } from "../../ui/mod.ts";

/** The cause of the news that a mix was kept, which is not true of the next sheet's. */
export const KEPT_NOTICE = "kept";

/** It takes the place of any other that is open. */
export function showSheet(app: App, label: string, content: (close: () => void) => VNode): void {
  app.notices.clear(UNOPENED);
  app.notices.clear(KEPT_NOTICE);
  app.navigation.close("received");
  showDialog({ key: "received", kind: "sheet", label, className: "received" }, content);
}

export function Lead({ picture, children }: { picture: VNode; children: ComponentChildren }) {
  return (
    <div class="lead card">
      {picture}
      <div>{children}</div>
    </div>
  );
}
