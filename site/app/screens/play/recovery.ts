/** What happens when a plugin fails. Whatever the guests do, the player is left with a game. */
import { isGuest } from "../../../../core/guest.ts";
import { describeFault, type Fault } from "../../../../core/kernel/mod.ts";
import type { Plugin } from "../../../../core/mod.ts";
import type { Replay } from "../../../../core/replay/mod.ts";
import { isGuestError, stemOf } from "../../../../core/sandbox/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { t } from "../../../languages/mod.ts";
import { isService, type Mix, requirementsOf, withMod } from "../../../session/mod.ts";
import {
  type Action,
  type App,
  FRONT_MIX,
  messageOf,
  type Notify,
  type Playing,
} from "../../state/mod.ts";
import { nameOfPlaying } from "./cards.ts";
import { loadAfterRun } from "./load-after-run.ts";

const RUN_FAULT = "run-fault";

/** A failure's notice goes when something else is played, such as the mended plugin. */
export function clearOldFaults({ playing, notices }: App): void {
  playing.subscribe(() => notices.clear(RUN_FAULT));
}

/** A plugin has failed in mid-run. With a `replay`, the run that it ended has been recorded. */
export function reportFault(app: App, playing: Playing, fault: Fault, replay?: Replay): void {
  const { game, plugins } = playing.setup;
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
  const reason = describeFault(fault);
  if (fault.cosmetic) {
    return app.notify(t("A mod has stopped for the rest of this run. {reason}", { reason }));
  }
  const goOn = {
    label: t("Play without it"),
    run: () => void playInstead(app, rest).catch(app.report),
  };
  const actions = [...isGame ? [] : [goOn], ...replay ? evidence(app, replay, tell) : []];

  function show(text: string, actions: readonly Action[]): void {
    app.notices.show({ kind: "problem", cause: RUN_FAULT, text, actions });
  }
  /** News of the saved file joins the notice, whose actions still stand. */
  function tell(news: string, ...more: Action[]): void {
    show(`${news} ${reason}`, [...more, ...actions]);
  }
  show(reason, actions);
}

/** The replay that reproduces a failure, for whoever will mend the plugin. */
function evidence(app: App, replay: Replay, tell: Notify): Action[] {
  const uses = {
    [t("Watch it fail")]: () => app.open({ screen: "replay", replay }),
    [t("Save replay")]: async () => (await loadAfterRun()).saveEvidence(replay, tell),
    [t("Share replay")]: () => app.open({ screen: "share-replay", replay }),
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

  const reason = messageOf(error);
  if (!isGuestError(error)) {
    // No guest is to blame, as when the sandbox cannot be fetched. The app still reopens on this mix.
    await app.showFrontGame();
    const again = {
      label: t("Try again"),
      run: () => void app.play(playing.mode).catch(app.report),
    };
    const mix = nameOfPlaying(playing);
    return app.notify(t("{mix} could not start. {reason}", { mix, reason }), again);
  }

  // A guest that fails as it loads is known only by its file.
  const blamed = error.fault.plugin;
  const guilty = guests.filter(({ name, guest }) =>
    blamed === name || blamed === stemOf(guest.file)
  );
  const suspects: readonly Plugin[] = guilty.length ? guilty : guests;
  await playInstead(app, suspects.includes(game) ? FRONT_MIX : without(playing, suspects));
  const names = suspects.map(titleOf).join(", ");
  app.notify(
    t("Playing without {names} for now. Your mix has not changed. {reason}", { names, reason }),
  );
}

/** It leaves each saved mix as it is, and even the mode of a plain one. */
function playInstead(app: App, mix: Mix): Promise<void> {
  return app.playMix(app.mixes.find(mix) ?? app.mixes.remember(mix));
}

function without({ mode, setup }: Playing, mods: readonly Plugin[]): Mix {
  const { mix } = "saved" in mode ? mode.saved : mode;
  const known = [...new Set([...setup.plugins, ...mix.guests ?? []])];
  return mods.reduce((rest, mod) => withMod(rest, mod, false, known), mix);
}
