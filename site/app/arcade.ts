/** The player's choices, and the one place that makes the screen, sound and skin follow them. */
import { createWardrobe, skinsOf } from "../../core/assets/mod.ts";
import { describeFault, type Fault } from "../../core/kernel/fault.ts";
import { createSpeaker } from "../../core/platform/browser/speaker.ts";
import type { Booted } from "./boot/mod.ts";
import { choosePlugins, chooseTuning } from "./line-up.ts";
import { type Cabinet, createCabinet } from "./play/mod.ts";
import type { Notify } from "./play/notice.ts";
import { type LocalStore, openLocalStore } from "./storage/local.ts";
import type { Rules } from "./storage/records.ts";
import { openSettings, type Settings, type SettingsStore } from "./storage/settings.ts";

export interface Arcade {
  readonly booted: Booted;
  readonly store: LocalStore;
  readonly settings: SettingsStore;
  readonly notify: Notify;
  readonly cabinet: Cabinet;
  /** What is on the stage. The game is the first plugin. */
  readonly rules: Rules;
  /** Told whenever a choice is made, and again once it has taken effect. */
  onChange?(): void;
  /** Saves settings and applies them. A change to the rules starts a new run. */
  choose(changes: Partial<Settings>): Promise<void>;
  pickGame(game: string, race: boolean): Promise<void>;
}

const REDUCED_MOTION = { device: undefined, reduced: true, full: false };

export async function openArcade(booted: Booted, notify: Notify): Promise<Arcade> {
  const { page, stage, catalogue } = booted;
  const store = openLocalStore(notify);
  const settings = openSettings(store);
  const address = readAddress(Object.keys(catalogue.GAMES), notify);
  let { game } = address;
  let race = false;
  let rules: Rules = { plugins: [] };
  let turn = 0;

  const speaker = createSpeaker();
  const findSkin = (name: string) => skinsOf(rules.plugins).find((skin) => skin.name === name);
  const wardrobe = createWardrobe({
    findSkin: (name) => Promise.resolve(findSkin(name)),
    onChange: () => stage.redraw(),
  });
  const cabinet = createCabinet(booted, {
    store,
    settings,
    speaker,
    wardrobe,
    seed: address.seed,
    onFault,
    onMute: () => arcade.choose({ muted: !settings.get("muted") }),
  });

  function onFault(fault: Fault): void {
    const accept = () =>
      arcade.choose({ mods: { ...settings.get("mods"), [fault.plugin]: false } });
    if (fault.cosmetic) notify(`${describeFault(fault)} It is off for this run.`);
    else if (fault.plugin === game) notify(describeFault(fault));
    else notify(describeFault(fault), { label: "Play without it", accept });
  }

  async function apply(): Promise<void> {
    const { get } = settings;
    speaker.configure({
      volume: get("volume"),
      muted: get("muted"),
      music: get("music"),
      cues: get("cues"),
      vibration: get("vibration"),
    });
    stage.reducedMotion = REDUCED_MOTION[get("motion")];
    page.main.classList.toggle("swapped", get("swapSides"));

    // Loading takes time, and a later choice wins.
    const mine = ++turn;
    const plugins = await choosePlugins(catalogue, game, settings);
    if (mine !== turn) return;
    rules = { plugins, tuning: chooseTuning(plugins, settings), race };
    await wardrobe.wear(findSkin(get("skin"))?.name ?? "").catch(({ message }) => notify(message));
    cabinet.show(rules);
  }

  async function change(): Promise<void> {
    arcade.onChange?.();
    await apply().catch(({ message }) => notify(`Could not apply that: ${message}`));
    arcade.onChange?.();
  }

  const arcade: Arcade = {
    booted,
    store,
    settings,
    notify,
    cabinet,
    get rules() {
      return rules;
    },
    choose(changes) {
      settings.set(changes);
      return change();
    },
    pickGame(name, racing) {
      [game, race] = [name, racing];
      // So that a reload, such as an update's, comes back to this game.
      const url = new URL(location.href);
      url.searchParams.set("game", game);
      history.replaceState(null, "", url);
      return change();
    },
  };
  await apply();
  return arcade;
}

function readAddress(games: string[], notify: Notify): { game: string; seed?: number } {
  const query = new URLSearchParams(location.search);
  const asked = query.get("game")?.trim() || games[0];
  const game = games.find((name) => name === asked.toLowerCase());
  if (!game) notify(`There is no game "${asked}" here. Try ${games.join(" or ")}.`);

  const digits = query.get("seed")?.trim() ?? "";
  const seed = /^\d+$/.test(digits) && Number.isSafeInteger(+digits) ? +digits : undefined;
  if (digits && seed === undefined) notify(`The seed "${digits}" is not a whole number from 0 up.`);
  return { game: game ?? games[0], seed };
}
