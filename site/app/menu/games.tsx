/** The game picker. */
import { isGuest } from "../../../core/sandbox/sandbox.ts";
import { DailyCard } from "../daily/card.tsx";
import { GuestTools } from "./guest-tools.tsx";
import { Presets } from "./presets.tsx";
import { Preview } from "./preview.tsx";
import { type ScreenProps, titleOf } from "./screen.ts";

export function Games({ arcade, catalogue, close }: ScreenProps) {
  const { booted, settings } = arcade;
  const play = (game: string, race: boolean) => arcade.pickGame(game, race).then(close);

  return (
    <div class="cards">
      <DailyCard arcade={arcade} close={close} />
      {Object.entries(arcade.catalogue().games).map(([name, names]) => {
        const plugins = names.flatMap((name) => catalogue.filter((plugin) => plugin.name === name));
        const [game] = plugins;
        return (
          <article key={name} aria-label={titleOf(game)}>
            {!isGuest(game) && (
              <Preview booted={booted} plugins={plugins} skin={settings.get("skin")} />
            )}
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
            <Presets arcade={arcade} game={game} />
            {isGuest(game) && <GuestTools arcade={arcade} plugin={game} />}
          </article>
        );
      })}
    </div>
  );
}
