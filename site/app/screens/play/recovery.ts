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

  // The app must not reopen on a guest that has crashed, whatever is done about it now.
  if (culprits.some(isGuest)) app.forgetLastPlayed();
  if (fault.cosmetic) return app.notify(`A plugin has been switched off. ${describeFault(fault)}`);
  const goOn = {
    label: "Play without it",
    run: () => void app.playMix(app.mixes.remember(rest)).catch(app.report),
  };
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
  const rest = suspects.includes(game) ? FRONT_MIX : without(playing, suspects);
  await app.playMix(app.mixes.remember(rest));
  app.notify(`Switched off ${suspects.map(({ name }) => name).join(", ")}. ${messageOf(error)}`);
}

function without({ mode: { mix }, setup }: Playing, mods: readonly Plugin[]): Mix {
  const known = [...new Set([...setup.plugins, ...mix.guests ?? []])];
  return mods.reduce((rest, mod) => withMod(rest, mod, false, known), mix);
}
