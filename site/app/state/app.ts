/** The app's state, as each screen is given it. Reading any of it subscribes to its changes. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Sandbox } from "../../../core/sandbox/mod.ts";
import {
  type Catalogue,
  createCatalogue,
  type Mix,
  type MixSetup,
  resolveMix,
} from "../../session/mod.ts";
import { readAddress, showInAddress } from "./address.ts";
import { takeHungGuests, watchForHangs } from "./hung-guests.ts";
import { createKeyLabels, type KeyLabels } from "./key-labels.ts";
import { type Library, openLibrary } from "./library/mod.ts";
import { FRONT_MIX, type Mode } from "./mode.ts";
import { messageOf, type Notice, type Notify } from "./notices.ts";
import { readOwnMix, saveOwnMix } from "./own-mix.ts";
import type { Route } from "./route.ts";
import { openSettings, type SettingsStore } from "./settings.ts";
import { type LocalStore, openLocalStore } from "./storage/mod.ts";
import { until } from "./until.ts";

/** A mode, and the setup that its mix resolves to. */
export interface Playing {
  readonly mode: Mode;
  readonly setup: MixSetup;
}

export interface App {
  readonly store: LocalStore;
  readonly settings: SettingsStore;
  readonly library: Library;
  readonly keyLabels: KeyLabels;
  /** The built-in plugins, the kept ones, and those of the mix that is being played. */
  readonly catalogue: ReadonlySignal<Catalogue>;
  /** What the play screen shows. */
  readonly playing: ReadonlySignal<Playing>;
  /** Whether the play screen is still starting its run, which with guests takes a moment. */
  readonly launching: Signal<boolean>;
  /** What its plugins have to say against its tuning. */
  readonly warnings: Signal<readonly string[]>;
  /** How many screens are on their way. */
  readonly opening: ReadonlySignal<number>;
  readonly notice: Signal<Notice | undefined>;
  readonly notify: Notify;
  /** Shows an error as a notice. */
  report(error: unknown): void;
  /** It is loaded on first use. */
  sandbox(): Promise<Sandbox>;
  /** Resolves once the screen is showing. */
  open(route: Route): Promise<void>;
  /**
   * Resolves once the mode is on the stage. If its mix cannot be played, this rejects and nothing
   * changes. A later call wins.
   */
  play(mode: Mode): Promise<void>;
  /** Plays a game as the player has set it up. Default: the one that they last chose. */
  playOwn(game?: string, race?: boolean): Promise<void>;
  /** Plays a changed mix. A contest's rules are fixed, so a change ends the contest. */
  changeMix(mix: Mix): Promise<void>;
  /** Takes in what has changed in storage, as after a restore. */
  refresh(): Promise<void>;
}

export interface AppHost {
  openSandbox(): Promise<Sandbox>;
  open(app: App, route: Route): Promise<void>;
}

/** Opens storage, and starts on the game that the address asks for. */
export async function openApp(host: AppHost): Promise<App> {
  const notice = signal<Notice>();
  const notify: Notify = (text, ...actions) => void (notice.value = { text, actions });
  const store = openLocalStore(notify);
  const settings = openSettings(store);
  const library = await openLibrary(notify);
  const kept = computed(() => createCatalogue(library.list()));
  const address = readAddress(Object.keys(kept.value.games), notify);

  const resolve = async (mode: Mode): Promise<Playing> => {
    const skin = mode.mix.skin ?? settings.get("skin");
    return { mode, setup: await resolveMix({ ...mode.mix, skin, seed: mode.mix.seed ?? address.seed }) };
  };

  async function ownMode(game: string, race: boolean): Promise<Mode> {
    const known = Object.hasOwn(kept.value.games, game) ? game : FRONT_MIX.game;
    const mix = await readOwnMix(settings, kept.value, known);
    return { kind: "own", mix, race };
  }

  let ownGame = takeHungGuests(store, settings, kept.value, notify).includes(address.game)
    ? FRONT_MIX.game
    : address.game;
  const playing = signal(
    await ownMode(ownGame, false).then(resolve).catch((error) => {
      notify(`Could not use your choices: ${messageOf(error)}`);
      return resolve({ kind: "own", mix: FRONT_MIX, race: false });
    }),
  );

  const launching = signal(false);
  let latestChoice: Promise<Playing> | undefined;
  async function play(mode: Mode | Promise<Mode>): Promise<void> {
    const choice = latestChoice = Promise.resolve(mode).then(resolve);
    const next = await choice;
    if (choice === latestChoice) playing.value = next;
    await until(() => !launching.value);
  }

  const opening = signal(0);
  let sandbox: Sandbox | undefined;
  const app: App = {
    store,
    settings,
    library,
    keyLabels: createKeyLabels(store),
    catalogue: computed(() => createCatalogue(playing.value.mode.mix.guests, kept.value)),
    playing,
    launching,
    warnings: signal([]),
    notice,
    notify,
    report: (error) => notify(messageOf(error)),
    async sandbox() {
      const opened = sandbox ?? await host.openSandbox();
      return sandbox ??= watchForHangs(opened, store, () => playing.peek().mode.kind === "own");
    },
    opening,
    open(route) {
      opening.value++;
      return host.open(app, route).finally(() => opening.value--);
    },
    play,
    playOwn(game = ownGame, race = false) {
      showInAddress(ownGame = game);
      return play(ownMode(game, race));
    },
    async changeMix(mix) {
      const { mode } = playing.value;
      if (mode.kind !== "own") {
        return await play({ kind: "received", mix, race: mode.kind === "received" && mode.race });
      }
      saveOwnMix(settings, kept.value, mode.mix, mix);
      await play(ownMode(mix.game, mode.race));
    },
    async refresh() {
      // A choice that is still on its way must not be overtaken by the one before it.
      await Promise.allSettled([latestChoice]);
      const { mode } = playing.peek();
      await play(mode.kind === "own" ? ownMode(mode.mix.game, mode.race) : mode);
    },
  };

  // A kept plugin may have been replaced or removed, and a skin may bring a plugin of its own.
  const refresh = () => void app.refresh().catch(app.report);
  kept.subscribe(refresh);
  computed(() => settings.get("skin")).subscribe(refresh);
  app.keyLabels.loadLayout();
  return app;
}
