/** What happens when a plugin fails. Whatever the guests do, the player is left with a game. */
import { isGuest } from "../../../../core/guest.ts";
import { describeFault, type Fault } from "../../../../core/kernel/mod.ts";
import type { Plugin } from "../../../../core/mod.ts";
import type { Replay } from "../../../../core/replay/mod.ts";
import { isGuestError, stemOf } from "../../../../core/sandbox/mod.ts";
import { isService, type Mix, requirementsOf, withMod } from "../../../session/mod.ts";
import {
  type Action,
  type App,
  FRONT_MIX,
  messageOf,
  type Notify,
  type Playing,
  saveOwnMix,
  showInAddress,
} from "../../state/mod.ts";
import { notifyOutcome, saveReplay } from "../../ui/mod.ts";

/** A plugin has failed in mid-run. With a `replay`, the run that it ended has been recorded. */
export function reportFault(app: App, playing: Playing, fault: Fault, replay?: Replay): void {
  const { mode, setup: { game, plugins } } = playing;
  // A service has no switch: it goes when those that it serves do.
  const culprits = plugins.filter((plugin) =>
    isService(fault.plugin)
      ? requirementsOf(plugin).some(({ name }) => name === fault.plugin)
      : plugin.name === fault.plugin
  );
  const isGame = culprits.includes(game);
  const rest = without(playing, culprits);

  // A guest that has crashed is off when the app next opens, whatever is done about it now.
  if (mode.kind === "own" && culprits.some(isGuest)) {
    if (isGame) showInAddress(FRONT_MIX.game);
    else saveOwnMix(app.settings, app.catalogue.value, mode.mix, rest);
  }
  if (fault.cosmetic) return app.notify(`A plugin has been switched off. ${describeFault(fault)}`);
  const goOn = { label: "Play without it", run: () => void app.changeMix(rest).catch(app.report) };
  const actions = [...isGame ? [] : [goOn], ...replay ? evidence(app, replay, tell) : []];

  /** News of the saved file joins the notice, whose actions still stand. */
  function tell(news: string, ...more: Action[]): void {
    app.notify(`${news} ${describeFault(fault)}`, ...more, ...actions);
  }
  app.notify(describeFault(fault), ...actions);
}

/** The replay that reproduces a failure, for whoever will mend the plugin. */
function evidence(app: App, replay: Replay, tell: Notify): Action[] {
  const uses = {
    "Watch it fail": () => app.open({ screen: "replay", replay }),
    "Save replay": async () => notifyOutcome(tell, await saveReplay(replay)),
    "Share replay": () => app.open({ screen: "share-replay", replay }),
  };
  return Object.entries(uses).map(([label, use]) => (
    { label, keepsNotice: true, run: () => void use().catch(app.report) }
  ));
}

/** A run could not start. Each new try has fewer guests than the last, so this comes to an end. */
export async function recover(app: App, playing: Playing, error: unknown): Promise<void> {
  const { game, plugins } = playing.setup;
  const guests = plugins.filter(isGuest);
  if (!guests.length) throw error;

  // A guest that fails as it loads is known only by its file.
  const blamed = isGuestError(error) ? error.fault.plugin : undefined;
  const guilty = guests.filter(({ name, guest }) =>
    blamed === name || blamed === stemOf(guest.file)
  );
  const suspects: readonly Plugin[] = guilty.length ? guilty : guests;
  await (suspects.includes(game)
    ? app.playOwn(FRONT_MIX.game)
    : app.changeMix(without(playing, suspects)));
  app.notify(`Switched off ${suspects.map(({ name }) => name).join(", ")}. ${messageOf(error)}`);
}

function without({ mode: { mix }, setup }: Playing, mods: readonly Plugin[]): Mix {
  const known = [...new Set([...setup.plugins, ...mix.guests ?? []])];
  return mods.reduce((rest, mod) => withMod(rest, mod, false, known), mix);
}
