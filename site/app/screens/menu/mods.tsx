/** Switches each plugin on or off. */
import { isPartOfSkin } from "../../../../core/assets/mod.ts";
import { isGuest } from "../../../../core/guest.ts";
import type { Plugin } from "../../../../core/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import {
  hasMod,
  isService,
  payloadOfSetup,
  requirementsOf,
  withMod,
} from "../../../session/mod.ts";
import { Switch } from "../../ui/mod.ts";
import { GuestTools } from "./guest-tools.tsx";
import type { ScreenProps } from "./screen.ts";

export function Mods({ app, catalogue }: ScreenProps) {
  const { mode: { mix }, setup } = app.playing.value;
  const { game } = setup;
  const known = new Set(catalogue.map(({ name }) => name));
  const mods = catalogue.filter(({ name, field }) => !field && !isService(name))
    .filter((plugin) => isGuest(plugin) || !isPartOfSkin(plugin, catalogue));
  const fits = (plugin: Plugin) =>
    requirementsOf(plugin).every(({ name, field }) => field ? name === game.name : known.has(name));

  const flip = (plugin: Plugin, on: boolean) =>
    app.changeMix(withMod(mix, plugin, on, catalogue)).catch(app.report);

  const group = (heading: string, help: string, plugins: Plugin[]) =>
    plugins.length > 0 && (
      <>
        <h3>{heading}</h3>
        <p>{help}</p>
        {plugins.map((plugin) => (
          <div key={plugin.name}>
            <Switch
              label={titleOf(plugin)}
              on={fits(plugin) && hasMod(mix, plugin.name)}
              disabled={!fits(plugin)}
              onChange={(on) => flip(plugin, on)}
            >
              {plugin.description}
              <Requirements plugin={plugin} />
            </Switch>
            {isGuest(plugin) && <GuestTools app={app} plugin={plugin} />}
          </div>
        ))}
      </>
    );

  // The debug tools have their switch in Settings.
  const builtIn = mods.filter((plugin) => !isGuest(plugin) && plugin.name !== "debug");
  const send = () =>
    app.open({ screen: "share", payload: payloadOfSetup(setup), title: titleOf(game) }).catch(
      app.report,
    );
  return (
    <>
      {app.notice.value && <p class="news problem" role="alert">{app.notice.value.text}</p>}
      <div class="buttons">
        <button type="button" class="chip primary" onClick={send}>Share this set-up</button>
      </div>
      {group("Yours", "Kept or sent to you. These run in the sandbox.", mods.filter(isGuest))}
      {group(
        "Rules",
        "Switching one starts a new run. Each set of rules has records of its own.",
        builtIn.filter((plugin) => fits(plugin) && !plugin.cosmetic),
      )}
      {group(
        "Looks and sound",
        "These only watch, so your run and your records carry on.",
        builtIn.filter((plugin) => fits(plugin) && plugin.cosmetic),
      )}
      {group(
        "For other games",
        "Pick their game to switch these on.",
        builtIn.filter((plugin) => !fits(plugin)),
      )}
    </>
  );
}

function Requirements({ plugin: { requires = [] } }: { plugin: Plugin }) {
  const titles = requires.filter(({ name }) => !isService(name)).map(titleOf);
  return titles.length > 0 ? <i>Requires {titles.join(" and ")}.</i> : null;
}
