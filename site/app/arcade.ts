/** The player's choices, and the one place that makes the screen, sound and skin follow them. */
import { createWardrobe, skinsOf } from "../../core/assets/mod.ts";
import type { Skin } from "../../core/frame/skin.ts";
import { describeFault, type Fault } from "../../core/kernel/fault.ts";
import { createSpeaker } from "../../core/platform/browser/speaker.ts";
import { isGuest, isGuestError } from "../../core/sandbox/sandbox.ts";
import type { Parcel } from "../../core/share/mod.ts";
import { readAddress, showInAddress } from "./address.ts";
import type { Booted } from "./boot/mod.ts";
import { type Catalogue, createCatalogue } from "./catalogue.ts";
import { createLauncher, type Launcher } from "./launch.ts";
import { type Library, openLibrary } from "./library/mod.ts";
import { choosePlugins, chooseTuning } from "./line-up.ts";
import { type Cabinet, createCabinet } from "./play/mod.ts";
import type { Notify } from "./play/notice.ts";
import { type LocalStore, openLocalStore } from "./storage/local.ts";
import type { Rules } from "./storage/records.ts";
import { openSettings, type Settings, type SettingsStore } from "./storage/settings.ts";
import { throughVisit, type Visit } from "./visit.ts";

export interface Arcade {
  readonly booted: Booted;
  readonly store: LocalStore;
  readonly settings: SettingsStore;
  readonly library: Library;
  readonly launcher: Launcher;
  readonly notify: Notify;
  readonly cabinet: Cabinet;
  catalogue(): Catalogue;
  /** What is on the stage. The game is the first plugin. */
  readonly rules: Rules;
  /** Why the last choice did not hold, for a menu to show, since it covers the notices. */
  trouble?: string;
  /** Told whenever a choice is made, and again once it has taken effect. */
  onChange?(): void;
  /** Saves settings and applies them. A change to the rules starts a new run. */
  choose(changes: Partial<Settings>): Promise<void>;
  pickGame(game: string, race: boolean): Promise<void>;
  /** Shows what someone has sent, and offers to play it or keep it. It reports its own errors. */
  receive(parcel: Parcel): Promise<void>;
  /** Starts a visit, or with none goes back to one's own choices. */
  visit(visit?: Visit): Promise<void>;
}

const REDUCED_MOTION = { device: undefined, reduced: true, full: false };
/** The files of guests that were not answering. If it is still stored at a start, they hung. */
const STALLED = "plugins/stalled";

/** `show` is how a parcel is put before the player. */
export async function openArcade(
  booted: Booted,
  notify: Notify,
  show: (arcade: Arcade, parcel: Parcel) => Promise<void>,
): Promise<Arcade> {
  const { page, stage } = booted;
  const store = openLocalStore(notify);
  const library = await openLibrary(notify);
  let visit: Visit | undefined;
  const settings = throughVisit(openSettings(store), () => visit);
  const catalogue = () =>
    createCatalogue(booted.catalogue, [...library.list(), ...visit?.guests ?? []]);
  const launcher = createLauncher(booted, catalogue, (files) => {
    store.write(STALLED, files.length && !visit ? files : undefined);
  });

  const [frontGame] = Object.keys(catalogue().games);
  const address = readAddress(Object.keys(catalogue().games), notify);
  let { game } = address;
  let race = false;
  let rules: Rules = { plugins: [] };
  let worn: Skin | undefined;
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
    launcher,
    onFault,
    onFailure: (error) => void recover(error),
    onMute: () => arcade.choose({ muted: !settings.get("muted") }),
  });

  /** A game is switched off by going back to the first one. */
  function switchOff(names: readonly string[]): void {
    if (!names.length) return;
    if (names.includes(game)) showInAddress(game = frontGame);
    const mods = names.filter((name) => !Object.hasOwn(catalogue().games, name));
    const off = Object.fromEntries(mods.map((name) => [name, false]));
    settings.set({ mods: { ...settings.get("mods"), ...off } });
  }

  /** A guest that fails as it loads is known only by its file. */
  function guestsCalled(namesOrFiles: readonly string[]): string[] {
    return catalogue().guests
      .filter(({ name, guest }) => namesOrFiles.includes(name) || namesOrFiles.includes(guest.file))
      .map(({ name }) => name);
  }

  function onFault(fault: Fault): void {
    const { plugin, cosmetic } = fault;
    const accept = () => {
      switchOff([plugin]);
      change();
    };
    // A guest that has crashed is off when the app next opens, whatever is done about it now.
    const guests = guestsCalled([plugin]);
    if (plugin !== game) switchOff(guests);
    else if (guests.length) showInAddress(frontGame);
    if (cosmetic) notify(`${describeFault(fault)} It has been switched off.`);
    else if (plugin === game) notify(describeFault(fault));
    else notify(describeFault(fault), { label: "Play without it", accept });
  }

  /** A run could not start. Whatever the guests do, the player must be left with a game. */
  async function recover(error: unknown): Promise<void> {
    const blamed = isGuestError(error) ? guestsCalled([error.fault.plugin]) : [];
    const guests = rules.plugins.filter(isGuest).map(({ name }) => name);
    // Each attempt has fewer guests than the last, so this comes to an end.
    const guilty = guests.filter((name) => blamed.includes(name));
    const suspects = guilty.length ? guilty : guests;
    if (!suspects.length) return giveUp(error);
    switchOff(suspects);
    await change();
    complain(`Switched off ${suspects.join(", ")}. ${messageOf(error)}`);
  }

  function giveUp(error: unknown): void {
    // With nothing on the stage, the page's own offer to reload is all that is left.
    if (!stage.seats.length) throw error;
    complain(`Could not apply that: ${messageOf(error)}`);
  }

  function complain(text: string): void {
    notify(arcade.trouble = text);
    arcade.onChange?.();
  }

  async function wear(skin?: Skin): Promise<void> {
    // The wardrobe knows skins by name, so it must forget one whose guest has been replaced.
    if (skin !== worn && skin?.name === worn?.name) {
      await wardrobe.wear("");
      wardrobe.endFrame();
    }
    worn = skin;
    await wardrobe.wear(skin?.name ?? "");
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
    page.main.classList.toggle("visiting", !!visit);
    if (!Object.hasOwn(catalogue().games, game)) game = frontGame;

    // Loading takes time, and a later choice wins.
    const mine = ++turn;
    const plugins = await choosePlugins(catalogue(), game, settings);
    if (mine !== turn) return;
    const seed = visit?.seed ?? address.seed;
    rules = { plugins, tuning: chooseTuning(plugins, settings), race, seed };
    await wear(findSkin(get("skin"))).catch(({ message }) => notify(message));
    await cabinet.show(rules).catch(recover);
  }

  async function change(): Promise<void> {
    arcade.trouble = undefined;
    arcade.onChange?.();
    await apply().catch(giveUp);
    arcade.onChange?.();
  }

  const arcade: Arcade = {
    booted,
    store,
    settings,
    library,
    launcher,
    notify,
    cabinet,
    catalogue,
    get rules() {
      return rules;
    },
    choose(changes) {
      settings.set(changes);
      return change();
    },
    pickGame(name, racing) {
      if (name !== visit?.game) visit = undefined;
      [game, race] = [name, racing];
      if (!visit) showInAddress(game);
      return change();
    },
    receive: (parcel) => show(arcade, parcel).catch((error) => notify(messageOf(error))),
    visit(next) {
      visit = next;
      [game, race] = [next?.game ?? game, false];
      return change();
    },
  };

  const stalled = store.read(STALLED, Array.isArray);
  if (stalled) store.write(STALLED, undefined);
  const hung = guestsCalled(stalled ?? []);
  switchOff(hung);
  if (hung.length) notify(`Switched off after the app froze: ${hung.join(", ")}.`);
  await change();
  return arcade;
}

function messageOf(error: unknown): string {
  if (isGuestError(error)) return describeFault(error.fault);
  return error instanceof Error ? error.message : String(error);
}
