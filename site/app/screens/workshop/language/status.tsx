/** One quiet line above the code, for when the type checker is not working. */
import { showPanel } from "@codemirror/view";
import { render } from "preact";
import { t } from "../../../../languages/mod.ts";
import { typeChecker } from "./ask.ts";
import type { Checker } from "./checker.ts";

function Status({ checker }: { checker: Checker }) {
  const status = checker.status.value;
  return (
    <div class="checker-status" aria-live="polite" data-status={status}>
      {status === "restarting" && <span>{t("Restarting the type checker…")}</span>}
      {status === "stopped" && (
        <>
          <span>{t("The type checker has stopped. Your code still runs.")}</span>
          {/* Once it is closed, the next check starts it afresh. */}
          <button type="button" onClick={checker.close}>{t("Try again")}</button>
        </>
      )}
    </div>
  );
}

export const statusLine = showPanel.of((view) => {
  const dom = document.createElement("div");
  render(<Status checker={view.state.facet(typeChecker)} />, dom);
  return { dom, top: true, destroy: () => render(null, dom) };
});
