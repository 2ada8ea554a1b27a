/** What happens when a plugin fails. Whatever the guests do, the player is left with a game. */
import { describeFault, type Fault } from "../../core/kernel/fault.ts";
import type { Replay } from "../../core/replay/replay.ts";
import { isGuest, isGuestError } from "../../core/sandbox/sandbox.ts";
import { showInAddress } from "./address.ts";
import type { Arcade } from "./arcade.ts";
import { isService } from "./catalogue.ts";
import { needsOf } from "./line-up.ts";
import type { Offer } from "./play/notice.ts";

/** The files of guests that were not answering. If it is still stored at a start, they hung. */
export const STALLED = "plugins/stalled";

/** The chosen game, which is ahead of the one on the stage while it loads. */
export interface GameChoice {
  name: string;
  /** The first game, which always works. */
  readonly front: string;
}

export interface Recovery {
  /** A plugin has failed in mid-run. */
  onFault(fault: Fault): void;
  /** The run that it ended has been recorded. */
  onFailedRun(fault: Fault, replay: Replay): void;
  /** A run could not start. */
  recover(error: unknown): Promise<void>;
  /** A choice could not be applied, and no guest is to blame. */
  giveUp(error: unknown): void;
  /** Switches off the guests that were stalling when the app last closed. */
  switchOffHung(): void;
}

export function createRecovery(arcade: Arcade, game: GameChoice): Recovery {
  const { settings, store, catalogue, notify } = arcade;

  /** A game is switched off by going back to the first one. */
  function switchOff(names: readonly string[]): void {
    if (!names.length) return;
    if (names.includes(game.name)) showInAddress(game.name = game.front);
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

  function waysOn({ plugin }: Fault): Offer[] {
    // A service has no switch: it goes when those that it serves do.
    const served = arcade.rules.plugins
      .filter((each) => needsOf(each).some(({ name }) => name === plugin));
    const names = isService(plugin) ? served.map(({ name }) => name) : [plugin];
    const accept = () => {
      switchOff(names);
      arcade.choose({});
    };
    return names.includes(game.name) ? [] : [{ label: "Play without it", accept }];
  }

  /** Offers the replay that reproduces a failure, for whoever will mend the plugin. */
  function onFailedRun(fault: Fault, replay: Replay): void {
    const { watch, save, share } = arcade.replays;
    const uses = {
      "Watch it fail": () => watch(replay),
      "Save replay": () => save(replay, tell),
      "Share replay": () => share(replay),
    };
    const evidence = Object.entries(uses).map(([label, accept]) => ({
      label,
      aside: true,
      accept,
    }));
    const offers = [...waysOn(fault), ...evidence];

    /** News of the saved file joins the notice, whose offers still stand. */
    function tell(news: string, ...more: Offer[]): void {
      notify(`${news} ${describeFault(fault)}`, ...more, ...offers);
    }
    notify(describeFault(fault), ...offers);
  }

  function giveUp(error: unknown): void {
    // With nothing on the stage, the page's own offer to reload is all that is left.
    if (!arcade.booted.stage.seats.length) throw error;
    complain(`Could not apply that: ${messageOf(error)}`);
  }

  function complain(text: string): void {
    notify(arcade.trouble = text);
    arcade.onChange?.();
  }

  return {
    giveUp,
    onFault(fault) {
      const { plugin, cosmetic } = fault;
      // A guest that has crashed is off when the app next opens, whatever is done about it now.
      const guests = guestsCalled([plugin]);
      if (plugin !== game.name) switchOff(guests);
      else if (guests.length) showInAddress(game.front);
      if (cosmetic) notify(`A plugin has been switched off. ${describeFault(fault)}`);
      else notify(describeFault(fault), ...waysOn(fault));
    },
    onFailedRun,
    async recover(error) {
      const blamed = isGuestError(error) ? guestsCalled([error.fault.plugin]) : [];
      const guests = arcade.rules.plugins.filter(isGuest).map(({ name }) => name);
      // Each attempt has fewer guests than the last, so this comes to an end.
      const guilty = guests.filter((name) => blamed.includes(name));
      const suspects = guilty.length ? guilty : guests;
      if (!suspects.length) return giveUp(error);
      switchOff(suspects);
      await arcade.choose({});
      complain(`Switched off ${suspects.join(", ")}. ${messageOf(error)}`);
    },
    switchOffHung() {
      const stalled = store.read(STALLED, Array.isArray);
      if (stalled) store.write(STALLED, undefined);
      const hung = guestsCalled(stalled ?? []);
      switchOff(hung);
      if (hung.length) notify(`Switched off after the app froze: ${hung.join(", ")}.`);
    },
  };
}

export function messageOf(error: unknown): string {
  if (isGuestError(error)) return describeFault(error.fault);
  return error instanceof Error ? error.message : String(error);
}
