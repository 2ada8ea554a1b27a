/** An exported game's entry: the play screen by itself, on the one game that its page holds. */
import { describeFault } from "../../core/kernel/mod.ts";
import { startRun } from "../../core/run.ts";
import type { ExportedData } from "../formats/mod.ts";
import { t } from "../languages/mod.ts";
import { createPageStage, showCard } from "./boot/mod.ts";
import { openExportedApp, showExportedButtons } from "./export/mod.ts";
import { openPlayScreen } from "./screens/play/mod.ts";
import { messageOf } from "./state/mod.ts";

/** `dataId` is the id of the element that holds the game. */
export async function play(dataId: string): Promise<void> {
  const { page, host, stage } = createPageStage();
  // In a game site's frame, keys come only once it has the focus.
  addEventListener("pointerdown", () => focus(), true);

  function showFailure(error: unknown): void {
    showCard(page, { heading: t("Cannot start"), prompt: messageOf(error) });
  }

  try {
    const data: ExportedData = JSON.parse(document.getElementById(dataId)?.textContent ?? "");
    const app = await openExportedApp(data);
    await openPlayScreen(app, { page, host, stage, startRun, early: { pressed: false } }, {
      showButtons: ({ status, restart }) => showExportedButtons(app, page, status, restart),
      reportFault: (_, fault) => app.report(describeFault(fault)),
      recover: (_, error) => Promise.resolve(showFailure(error)),
    });
  } catch (error) {
    showFailure(error);
  }
}
