/** All that follows the first frame: the app's state, the play screen and the offline copy. */
import { effect } from "@preact/signals";
import { type Booted, loadStyles } from "./boot/mod.ts";
import { watchIncoming } from "./incoming/mod.ts";
import { openRoute } from "./router.ts";
import { arcadeHost, openPlayScreen } from "./screens/play/mod.ts";
import { setDialogHost } from "./ui/mod.ts";
import { openApp } from "./state/mod.ts";

export async function start(booted: Booted): Promise<void> {
  const openSandbox = async () => (await import("./sandbox/mod.ts")).openSandbox();
  const [app] = await Promise.all([
    openApp({ openSandbox, open: openRoute }),
    loadStyles("play.css"),
  ]);
  setDialogHost(app);
  effect(() => {
    const isReduced = app.settings.get("motion") === "reduced";
    document.documentElement.classList.toggle("reduced-motion", isReduced);
  });
  await openPlayScreen(app, booted, arcadeHost(app, booted));
  watchIncoming(app);

  const { keepOffline } = await import("./offline/mod.ts");
  keepOffline(app, booted.page);
}
