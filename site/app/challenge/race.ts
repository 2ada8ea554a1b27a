/** A race against a replay's ghost: its course, the mark to beat, and who won. */
import type { Plugin } from "../../../core/plugin.ts";
import type { Replay } from "../../../core/replay/replay.ts";
import { loadSetup, type ReplayHost, startReplay } from "../../../core/replay/restore.ts";
import {
  type Verification,
  type VerifyOptions,
  verifyReplay,
} from "../../../core/replay/verify.ts";
import type { Summary } from "../../../core/run.ts";
import type { Arcade } from "../arcade.ts";
import type { Card } from "../boot/card.ts";
import { dailyRules } from "../daily/mod.ts";
import { addDay, claimedDay, dayAt } from "../daily/streak.ts";
import type { Round } from "../play/contest.ts";
import { unpack } from "../share/unpack.ts";
import { rulesKey } from "../storage/records.ts";
import type { Visit } from "../visit.ts";
import { seatGhost } from "./ghost.ts";
import { offersAfter } from "./offers.ts";

export interface Race {
  readonly visit: Visit;
  /** Those that make its rules, with the game first. */
  readonly plugins: readonly Plugin[];
  readonly verification: Verification;
  /** The replay with what it really earns in place of its claim. */
  readonly honest: Replay;
}

const ANSWERING = { dare: "Send your answer", raceBest: false };

/** Plays the replay through, and plans a visit to its course. It rejects if that cannot be. */
export async function planRace(
  arcade: Arcade,
  replay: Replay,
  whose: "own" | "sent",
  options?: VerifyOptions,
): Promise<Race> {
  const { booted: { catalogue, stage }, launcher } = arcade;
  const { game, seed, tuning, guests } = replay;
  const host: ReplayHost = { ...catalogue, sandbox: launcher.sandbox };
  const { plugins: builtIn, revisions } = await loadSetup(replay, catalogue);
  const names = builtIn.map(({ name }) => name);
  const visit = await unpack(arcade, { game, tuning, guests, builtIn: names });
  const start = (watchers = {}) => startReplay(replay, host, watchers);
  const verification = await verifyReplay(replay, start, options);
  const { summary } = verification;

  // A guest that is only imported comes along, but is not switched on.
  const isListed = ({ guest }: Visit["guests"][number]) =>
    replay.plugins.some(({ file }) => file === guest.file);
  const mods = Object.fromEntries(visit.guests.map((guest) => [guest.name, isListed(guest)]));
  const place = ({ name, cosmetic }: Plugin) =>
    cosmetic ? replay.plugins.length : replay.plugins.findIndex((it) => it.name === name);
  const inOrder = (plugins: readonly Plugin[]) => plugins.toSorted((a, b) => place(a) - place(b));
  const ruling = [...builtIn, ...visit.guests.filter(isListed)];
  const gameFirst = ruling.toSorted((a, b) => +!a.field - +!b.field);

  const key = rulesKey({ plugins: gameFirst, tuning });
  const daily = key === (await dailyRules(arcade)).key ? claimedDay(replay) : undefined;
  const honest = { ...replay, score: summary.score, ticks: summary.tick, daily };

  const isToday = daily === dayAt(Date.now());
  const round: Round = {
    seed,
    daily,
    opening: { heading: "Ghost race", detail: `Beat ${summary.score}` },
    mark: () => `Ghost ${summary.score}`,
    arrange: (setup) => ({ ...setup, plugins: inOrder(setup.plugins), revisions }),
    ghost: async () => seatGhost(await start(), honest, () => stage.seats[0].frames.current),
    judge(ending) {
      if (daily && isToday && ending.counts) {
        addDay(arcade.store, daily, ending.summary.score, Date.now());
      }
      return {
        card: ending.counts ? whoWon(ending.summary, summary) : undefined,
        offers: offersAfter(arcade, ending, whose === "sent" ? ANSWERING : {}),
      };
    },
  };
  const contest = { key, round: () => round };
  const choices = { ...visit.choices, mods: { ...visit.choices.mods, ...mods } };
  return { visit: { ...visit, choices, contest }, plugins: gameFirst, verification, honest };
}

/** Ranks the two as a table of records would. */
function whoWon(player: Summary, ghost: Summary): Card {
  const margin = player.score - ghost.score;
  const lead = margin || (player.outcome?.tiebreak ?? 0) - (ghost.outcome?.tiebreak ?? 0);
  const detail = `${player.score} to ${ghost.score}`;
  if (!lead) return { heading: "Dead heat", detail, note: "" };
  const note = margin
    ? `${lead > 0 ? "Ahead" : "Behind"} by ${Math.abs(margin)}`
    : "On the tiebreak";
  return { heading: lead > 0 ? "You win!" : "Ghost wins", detail, note };
}
