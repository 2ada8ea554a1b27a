/** The player's choices, and the one place that makes the screen, sound and skin follow them. */
import { createWardrobe, skinsOf } from "../../core/assets/mod.ts";
import type { Skin } from "../../core/frame/skin.ts";
import { createSpeaker } from "../../core/platform/browser/speaker.ts";
import type { Plugin } from "../../core/plugin.ts";
import type { Replay } from "../../core/replay/replay.ts";
import type { Parcel } from "../../core/share/mod.ts";
import { readAddress, showInAddress } from "./address.ts";
import type { Arcade } from "./arcade.ts";
import type { Booted } from "./boot/mod.ts";
import { createCatalogue } from "./catalogue.ts";
import { offersAfter } from "./challenge/offers.ts";
import { createLauncher } from "./launch.ts";
import { openLibrary } from "./library/mod.ts";
import { choosePlugins, chooseTuning } from "./line-up.ts";
import { createCabinet } from "./play/mod.ts";
import type { Notify } from "./play/notice.ts";
import { createRecovery, messageOf, STALLED } from "./recovery.ts";
import { replayActions } from "./replays/actions.ts";
import { openLocalStore } from "./storage/local.ts";
import type { Rules } from "./storage/records.ts";
import { openSettings, REDUCED_MOTION, soundOf } from "./storage/settings.ts";
import { throughVisit, type Visit } from "./visit.ts";

/** `show` is how a parcel is put before the player. */
export async function openArcade(
  booted: Booted,
  notify: Notify,
  show: (arcade: Arcade, parcel: Parcel | Replay) => Promise<void>,
): Promise<Arcade> {
  const { page, stage } = booted;
  const store = openLocalStore(notify);
  const library = await openLibrary(notify);
  let visit: Visit | undefined;
  const settings = throughVisit(openSettings(store), () => visit);
  // In a contest everyone plays the same rules, so no guest stands in for a built-in plugin.
  const isFair = ({ name }: Plugin) =>
    !visit?.contest || !Object.hasOwn(booted.catalogue.PLUGINS, name);
  const catalogue = () =>
    createCatalogue(booted.catalogue, [...library.list().filter(isFair), ...visit?.guests ?? []]);
  const launcher = createLauncher(booted, catalogue, (files) => {
    store.write(STALLED, files.length && !visit ? files : undefined);
  });

  const games = Object.keys(catalogue().games);
  const address = readAddress(games, notify);
  const game = { name: address.game, front: games[0] };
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
    library: () => catalogue().guests.map(({ guest }) => guest),
    offersAfter: (ending) => offersAfter(arcade, ending),
    onFault: (fault) => recovery.onFault(fault),
    onFailedRun: (fault, replay) => recovery.onFailedRun(fault, replay),
    onFailure: (error) => void recovery.recover(error),
    onMute: () => arcade.choose({ muted: !settings.get("muted") }),
  });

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
    speaker.configure(soundOf(settings));
    stage.reducedMotion = REDUCED_MOTION[get("motion")];
    page.main.classList.toggle("swapped", get("swapSides"));
    page.main.classList.toggle("visiting", !!visit);
    if (!Object.hasOwn(catalogue().games, game.name)) game.name = game.front;

    // Loading takes time, and a later choice wins.
    const mine = ++turn;
    const plugins = await choosePlugins(catalogue(), game.name, settings);
    if (mine !== turn) return;
    const seed = visit?.seed ?? address.seed;
    rules = { plugins, tuning: chooseTuning(plugins, settings), race, seed };
    await wear(findSkin(get("skin"))).catch(({ message }) => notify(message));
    await cabinet.show(rules, visit?.contest).catch(recovery.recover);
  }

  async function change(): Promise<void> {
    arcade.trouble = undefined;
    arcade.onChange?.();
    await apply().catch(recovery.giveUp);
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
    wardrobe,
    catalogue,
    get replays() {
      return replayActions(arcade);
    },
    get rules() {
      return rules;
    },
    choose(changes) {
      settings.set(changes);
      return change();
    },
    pickGame(name, racing) {
      // Picking a game ends a contest, but a game that came with it must stay to be played.
      if (visit?.contest) {
        visit = visit.guests.length ? { ...visit, contest: undefined } : undefined;
      }
      if (name !== visit?.game) visit = undefined;
      [game.name, race] = [name, racing];
      if (!visit) showInAddress(name);
      return change();
    },
    receive: (parcel) => show(arcade, parcel).catch((error) => notify(messageOf(error))),
    visit(next) {
      visit = next;
      [game.name, race] = [next?.game ?? game.name, false];
      return change();
    },
  };

  const recovery = createRecovery(arcade, game);
  recovery.switchOffHung();
  await change();
  return arcade;
}
