/** Puts a table's key, and each of its results, into a player's words. */
import type { Plugin } from "../../../../../core/mod.ts";
import { titleOf } from "../../../../components/mod.ts";
import { t, translate } from "../../../../languages/mod.ts";
import { hasQuest, identityOf, modeKeys, QUEST_MIX, usualValue } from "../../../../session/mod.ts";
import { type KeyPart, parseRecordKey, type Result } from "../../../state/mod.ts";
import { describeValue, nameOfMode } from "../../../ui/mod.ts";

/** The heading is the game and its mode. Each tag is a mod, or a number that is not the mode's. */
export function describeTable(
  key: string,
  known: readonly Plugin[],
): { heading: string; tags: string[] } {
  const { game, mods, isRace } = parseRecordKey(key);
  const pluginOf = ({ name, identity }: KeyPart) =>
    known.find((plugin) => identityOf(plugin) === identity) ??
      known.findLast((plugin) => plugin.name === name);
  function nameOf(part: KeyPart): string {
    const plugin = pluginOf(part);
    const title = titleOf(plugin ?? part);
    const isOther = plugin && identityOf(plugin) !== part.identity;
    return isOther ? t("{title} (another version)", { title }) : title;
  }
  const describe = (part: KeyPart, values: KeyPart["values"]) =>
    Object.entries(values)
      .map(([key, value]) => describeValue(key, pluginOf(part)?.tuning?.[key], value));

  const plugin = pluginOf(game);
  const { mode, values = game.values } = plugin && nearestMode(plugin, game) || {};
  const isQuest = hasQuest({ game: game.identity, mods: mods.map(({ identity }) => identity) });
  const isNamed = ({ identity }: KeyPart) =>
    identity !== "floor" && !(isQuest && QUEST_MIX.mods.includes(identity));
  const title = isQuest ? t("Dino Quest") : nameOf(game);
  const heading = [title, plugin && mode && nameOfMode(plugin, mode), isRace && t("Race")];
  return {
    heading: heading.filter(Boolean).join(" · "),
    tags: [
      ...describe(game, values),
      ...mods.flatMap((
        mod,
      ) => [...isNamed(mod) ? [nameOf(mod)] : [], ...describe(mod, mod.values)]),
    ],
  };
}

/** The mode that leaves the fewest values to be told, and those values. */
function nearestMode(game: Plugin, { values }: KeyPart) {
  const keys = Object.keys({ ...values, ...game.tuning });
  const valueOf = (key: string) => values[key] ?? `${game.tuning?.[key]?.default}`;
  const modes = Object.keys(game.presets ?? {}).map((mode) => {
    const rest = keys.filter((key) =>
      valueOf(key) !== `${usualValue({ game: game.name, mode }, game, key)}`
    );
    // The first of a mode's keys counts for more than all the other keys together.
    const distance = rest.length + (rest.includes(modeKeys(game)[0]) ? keys.length : 0);
    return { mode, distance, values: Object.fromEntries(rest.map((key) => [key, valueOf(key)])) };
  });
  return modes.sort((a, b) => a.distance - b.distance).at(0);
}

const PONG_DETAIL = /^(?:(\d+)-(\d+)\. )?Longest streak (\d+)$/;

/** Who won, if anyone did, and whatever else the game said. */
export function describeResult(key: string, result: Result): { verdict: string; detail: string } {
  const { headline = "", detail = "" } = result;
  const { game, mods } = parseRecordKey(key);
  const match = game.identity === "pong" && PONG_DETAIL.exec(detail);
  if (!match) return { verdict: translate(headline), detail: translate(detail) };

  const [, first, second, count] = match;
  const streak = t("Longest streak {count}", { count });
  if (!first) return { verdict: "", detail: streak };
  const [high, low] = [Math.max(+first, +second), Math.min(+first, +second)];
  const winner = headline ||
    (game.values.mode === "computer" ? releasedWinner(result.score, high, mods.length > 0) : "");
  const verdicts: Record<string, string> = {
    "You win": t("Won {high}–{low}", { high, low }),
    "Computer wins": t("Lost {low}–{high}", { high, low }),
    "Bottom wins": t("Bottom won {high}–{low}", { high, low }),
    "Top wins": t("Top won {high}–{low}", { high, low }),
  };
  return { verdict: verdicts[winner] ?? t("Ended {high}–{low}", { high, low }), detail: streak };
}

/** The first release kept no winner. The score tells, being the player's points and any from mods. */
function releasedWinner(score: number, winningPoints: number, hasMods: boolean): string {
  if (score < winningPoints) return "Computer wins";
  return hasMods ? "" : "You win";
}
