/** What a player reads of the built-in plugins. The engine knows no languages, so it is found here. */

import { mission, shopItem } from "dino/quest";
import { skinsOf } from "../../../core/assets/mod.ts";
import type { Plugin } from "../../../core/mod.ts";
import { loadPlugin, PLUGINS } from "../../../plugins/mod.ts";
import { RANKS } from "../../../plugins/quest/missions-draw.ts";
import { OWN } from "../../../plugins/quest/missions-list.ts";
import { titleOf } from "../../../site/components/mod.ts";
import { patternOf } from "../../../site/languages/translate.ts";

/** Outcomes and warnings are made during a run. A test plays the games to keep this list true. */
const RUN_MESSAGES = [
  "You win",
  "Computer wins",
  "Top wins",
  "Bottom wins",
  "Longest streak {0}",
  "{0}-{1}. Longest streak {2}",
  "Time's up",
  "Best chain {0}",
  "Coins {0}",
  "Power-ups {0}",
  "The jump cannot clear the tallest obstacle: it peaks at {0} units, and the obstacle is {1}. " +
  "Raise the jump power or lower the gravity.",
];

/**
 * What each plugin draws with `translate: true`, or gives as its `resultLine`, besides the titles of
 * missions and shop items. A test plays the games to find what this list lacks.
 */
const DRAWN_MESSAGES = [
  // terrain
  "Cactus Desert",
  "Totem Jungle",
  "Frosty Glacier",
  // bosses
  "King Pinch",
  "Baron Hoot",
  "Jump",
  "Duck",
  "Perfect!",
  "You win {0} coins",
  // missions
  ...[...OWN.values()].map(({ title }) => title.replace("#", "{0}")),
  ...RANKS,
  "New!",
  "Missions {0}/{1}",
  "Up to rank {0}!",
  // upgrades
  "Bank {0}",
  "Run!",
  "Max",
  "Worn",
  "Owned",
  "Arrows choose. B buys. Jump to run.",
  "Tap something to see it.",
  "Just for looks.",
  "Yours!",
  "Top level",
  "{0} more to go",
  "Take off",
  "Wear",
  "Buy for {0}",
  // The games
  "STREAK {0}",
  "Lives {0}",
  "{0} EGGS",
  "BIG BAT!",
  "WALL!",
  "SHRINK RAY!",
  "FIREBALL!",
  "+{0} POINTS!",
  "SMASH!",
  "EGG RESCUE",
  "JUMP TO START",
  "SWIPE TO JOIN {0}",
  "Hold to aim, then let go",
  "Chain x{0}",
  "SHRUNK!",
  "SAVED!",
  "Hit the bomb",
  "+{0} sec",
];

/** The keys that the built-in games use, and whose names are words. */
const KEYS = ["Space", "Up", "Down", "Left", "Right"];

export async function pluginMessages(): Promise<string[]> {
  const plugins = await Promise.all(Object.keys(PLUGINS).map(loadPlugin));
  return [
    ...plugins.flatMap(wordsOf).filter((text) => !!text),
    ...RUN_MESSAGES,
    ...DRAWN_MESSAGES,
    ...KEYS,
  ];
}

function wordsOf(plugin: Plugin): string[] {
  const named = (group = {}) => Object.entries(group).map(([name, rest]) => ({ ...rest, name }));
  const parts = [plugin, ...skinsOf([plugin]), ...named(plugin.presets), ...named(plugin.tuning)];
  return [
    ...parts.flatMap((part) => [titleOf(part), part.description, part.help, part.unit]),
    ...parts.flatMap(({ choices = [] }) => choices).map((name) => titleOf({ name })),
    ...named(plugin.actions).map(({ name, label }) => titleOf({ name, title: label })),
    ...questWordsOf(plugin),
  ];
}

/** Missions that differ only in their numbers share one message. */
function questWordsOf({ adds = [] }: Plugin): string[] {
  return adds.filter(({ slot }) => slot === mission.slot || slot === shopItem.slot)
    .flatMap(({ value }) => [value.title, value.description ?? ""])
    .map(patternOf);
}
