/** Loads each screen when it is first wanted. Screens reach each other only through here. */
import { t } from "../languages/mod.ts";
import { loadStyles } from "./boot/mod.ts";
import type { App, Route } from "./state/mod.ts";

export async function openRoute(app: App, route: Route): Promise<void> {
  await load(loadStyles("screens.css"));
  switch (route.screen) {
    case "home":
      return (await menus()).showHome(app, route.tab);
    case "mix":
      return (await menus()).showMix(app, route.id);
    case "records":
      return (await menus()).showAllRecords(app);
    case "plugin":
      return (await menus()).showPlugin(app, route.plugin);
    case "workshop":
      return (await load(import("./screens/workshop/mod.tsx"))).showWorkshop(app, route);
    case "drafts":
      return (await menus()).showDrafts(app, route);
    case "manual":
      return (await menus()).showManual(app, route);
    case "replay":
      return (await menus()).showReplay(app, route.replay);
    case "received":
      return (await received()).showPayload(app, route.payload);
    case "example":
      return (await received()).showExample(app, route.plugin);
    case "challenge":
      return (await received()).showChallenge(app, route.replay);
    case "entry":
      return (await received()).showEntry(app, route);
    case "share":
      return (await menus()).sharePayload(app, route);
    case "share-replay":
      return (await menus()).shareReplay(app, route.replay);
    case "share-link":
      return (await menus()).showShortLink(app, route);
  }
}

const received = () => load(import("./screens/received/mod.ts"));
const menus = () => load(import("./menus.ts"));

function load<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause) => {
    throw new Error(t("Could not load that screen. Check the network, then reload."), { cause });
  });
}
