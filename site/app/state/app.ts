/** The app's state, as each screen is given it. Reading any of it subscribes to its changes. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Sandbox } from "../../../core/sandbox/mod.ts";
import { type Catalogue, createCatalogue, QUEST_NAME } from "../../session/mod.ts";
import { readAddress } from "./address.ts";
import { reportHungGuests, watchForHangs } from "./hung-guests.ts";
import { createKeyLabels, type KeyLabels } from "./key-labels.ts";
import { followLanguage } from "./language.ts";
import { type Library, openLibrary } from "./library/mod.ts";
import { adoptReleasedSettings, type Mixes, openMixes, type SavedMix } from "./mixes/mod.ts";
import { FRONT_MIX } from "./mode.ts";
import { createNavigation, type Navigation } from "./navigation.ts";
import { createNotices, messageOf, type Notices, type Notify } from "./notices.ts";
import { LAST_PLAYED, openPlayState, type PlayState } from "./playing.ts";
import type { Route } from "./route.ts";
import { openSettings, type SettingsStore } from "./settings.ts";
import { type LocalStore, openLocalStore } from "./storage/mod.ts";

export interface App extends PlayState {
  readonly store: LocalStore;
  readonly settings: SettingsStore;
  readonly library: Library;
  readonly mixes: Mixes;
  readonly keyLabels: KeyLabels;
  /** The built-in plugins and the kept ones. */
  readonly catalogue: ReadonlySignal<Catalogue>;
  readonly navigation: Navigation;
  /** How many screens are on their way. */
  readonly opening: ReadonlySignal<number>;
  readonly notices: Notices;
  readonly notify: Notify;
  /** Tells of an error, as a problem. */
  report(error: unknown): void;
  /** It is loaded on first use. */
  sandbox(): Promise<Sandbox>;
  /** Resolves once the screen is showing. If it cannot be shown, a notice says why. */
  open(route: Route): Promise<void>;
  /** Takes in what has changed in storage, as after a restore. */
  refresh(): Promise<void>;
}

/** The part that it takes to play, which is all that an exported game has. */
export interface PlayApp extends
  Pick<
    App,
    | "store"
    | "settings"
    | "keyLabels"
    | "playing"
    | "launching"
    | "opening"
    | "notices"
    | "report"
    | "sandbox"
  > {
  readonly navigation: Pick<Navigation, "layers">;
}

export interface AppHost {
  openSandbox(): Promise<Sandbox>;
  open(app: App, route: Route): Promise<void>;
}

export async function openApp(host: AppHost): Promise<App> {
  const navigation = createNavigation(globalThis);
  const notices = createNotices();
  const notify: Notify = (text, ...actions) => notices.show({ kind: "problem", text, actions });
  const report = (error: unknown) => notify(messageOf(error));

  const store = openLocalStore(notices);
  const settings = openSettings(store);
  await followLanguage(settings, notices);
  const library = await openLibrary(notices);
  const catalogue = computed(() => createCatalogue(library.list()));
  const mixes = openMixes(store, settings, library);
  const address = readAddress(
    [...new Set([...Object.keys(catalogue.value.games), QUEST_NAME])],
    navigation,
    notify,
  );

  async function adopt(): Promise<SavedMix[]> {
    await mixes.loadGuests();
    // Without the library, the switches of its plugins would be taken for those of unknown ones.
    return library.isLoaded() ? await adoptReleasedSettings(settings, mixes, catalogue.value) : [];
  }
  const adopted = (await adopt().catch(() => []))
    .find(({ mix }) => mix.game === (address.game ?? FRONT_MIX.game));
  if (adopted?.kind === "own") store.write(LAST_PLAYED, { kind: "solo", id: adopted.id });
  if (reportHungGuests(store, notify)) store.write(LAST_PLAYED, undefined);

  const opening = signal(0);
  /** By their routes. A second tap joins the first, or its screen could come back after Back. */
  const onTheirWay = new Map<string, Promise<void>>();
  let sandbox: Sandbox | undefined;
  const app: App = {
    ...await openPlayState({ store, settings, mixes, address, report }),
    store,
    settings,
    library,
    mixes,
    keyLabels: createKeyLabels(store),
    catalogue,
    navigation,
    opening,
    notices,
    notify,
    report,
    async sandbox() {
      const opened = sandbox ?? await host.openSandbox();
      return sandbox ??= watchForHangs(opened, store);
    },
    open(route) {
      const key = JSON.stringify(route);
      const shown = onTheirWay.get(key) ?? host.open(app, route).catch(report).finally(() => {
        onTheirWay.delete(key);
        opening.value = onTheirWay.size;
      });
      opening.value = onTheirWay.set(key, shown).size;
      return shown;
    },
    async refresh() {
      const restored = (await adopt()).find(({ mix }) => mix.game === FRONT_MIX.game);
      // As with any setting, a choice that has been made on this device stands.
      if (restored && !store.read(LAST_PLAYED)) await app.playMix(restored).catch(report);
    },
  };
  app.keyLabels.loadLayout();
  return app;
}
