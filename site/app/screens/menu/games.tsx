/** The game picker. */
import { isGuest } from "../../../../core/guest.ts";
import { titleOf } from "../../../components/mod.ts";
import { DailyCard } from "./daily.tsx";
import { GuestTools } from "./guest-tools.tsx";
import { Presets } from "./presets.tsx";
import type { ScreenProps } from "./screen.ts";
import { Still } from "./still.tsx";

export function Games({ app, catalogue, close }: ScreenProps) {
  const { settings } = app;
  const { mode } = app.playing.value;
  // A game that was sent is not among the player's own, unless it has been kept.
  const playGame = (game: string, race: boolean) =>
    mode.kind !== "own" && mode.mix.game === game &&
      (mode.kind === "received" || mode.mix.guests?.length)
      ? app.play({ kind: "received", mix: mode.mix, race })
      : app.playOwn(game, race);
  const play = (game: string, race: boolean) => playGame(game, race).then(close, app.report);

  return (
    <div class="cards">
      <DailyCard app={app} close={close} />
      {Object.keys(app.catalogue.value.games).map((name) => {
        const [game] = catalogue.filter((plugin) => plugin.name === name);
        return (
          <article key={name} aria-label={titleOf(game)}>
            {!isGuest(game) && <Still mix={{ game: name }} skin={settings.get("skin")} />}
            <h3>{titleOf(game)}</h3>
            <p>{game.description}</p>
            <div class="buttons">
              <button
                type="button"
                class="chip primary"
                aria-label={`Play ${titleOf(game)}`}
                onClick={() => play(name, false)}
              >
                Play
              </button>
              {game.raceable && (
                <button
                  type="button"
                  class="chip"
                  onClick={() => play(name, true)}
                >
                  Race a friend
                </button>
              )}
            </div>
            <Presets app={app} game={game} />
            {isGuest(game) && <GuestTools app={app} plugin={game} />}
          </article>
        );
      })}
    </div>
  );
}
