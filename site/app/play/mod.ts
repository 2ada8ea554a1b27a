/**
 * The cabinet: it puts one run on the stage, with a ghost or a second player's if need be, and keeps
 * the cards and records around them. It knows no game.
 * @module
 */
import { isGuest } from "../../../core/sandbox/sandbox.ts";
import type { Phase } from "../../../core/stage/mod.ts";
import { showCard } from "../boot/card.ts";
import { letter } from "../boot/lettering.ts";
import type { Booted } from "../boot/mod.ts";
import { identityOf, readResults, type Rules, rulesKey } from "../storage/records.ts";
import { launchBout, planBout } from "./bout.ts";
import type { Contest } from "./contest.ts";
import type { Fittings } from "./fittings.ts";
import { listenToDevices, type Match } from "./hands.ts";
import { createKeyLabels, type KeyLabels } from "./key-labels.ts";
import { describeKeys } from "./keys.ts";
import { createOffers } from "./offers.ts";
import { layOutPads, peopleAt } from "./people.ts";
import { settle } from "./result.ts";
import { survivor } from "./verdict.ts";

export interface Cabinet {
  readonly keyLabels: KeyLabels;
  /** Starts afresh if the rules have changed. Otherwise the run goes on, with the new cosmetics. */
  show(rules: Rules, contest?: Contest): Promise<void>;
  /** Shows a new run of the same rules, at its start. */
  restart(): Promise<void>;
  /** What a run in the sandbox has said against its tuning. */
  guestWarnings(): readonly string[];
  /** Starts listening to the keyboard, touch and gamepads. */
  listen(): void;
}

const PAUSED = { heading: "Paused", verb: "go on" };

export function createCabinet(booted: Booted, fittings: Fittings): Cabinet {
  const { page, host, stage } = booted;
  const { store, settings, speaker, wardrobe } = fittings;
  const match: Match = { people: [], controls: [], endedAtMs: 0 };
  const offer = createOffers(page, match);
  const keyLabels = createKeyLabels(store);
  /** What the next run will play. */
  let wanted: { rules: Rules; contest?: Contest } = { rules: { plugins: [] } };
  let onStage = planBout(wanted.rules);
  let contestOnStage: Contest | undefined;
  let turn = 0;

  async function open(): Promise<void> {
    const { rules, contest } = wanted;
    const bout = planBout(rules, contest?.round());
    const mine = ++turn;
    const seats = await launchBout(bout, fittings, fittings.onFault).catch((error) => {
      // A failure that a later choice has overtaken would be blamed on that choice's guests.
      if (mine === turn) throw error;
      return [];
    });
    if (mine !== turn) {
      for (const { run, looks } of seats) {
        run.close();
        looks?.close?.();
      }
      return;
    }
    [onStage, contestOnStage, match.controls] = [bout, contest, bout.controls];
    offer([]);
    stage.open(seats);
    seatPeople();
  }

  const restart = () => open().catch(fittings.onFailure);
  const isOutdated = () => stage.phase === "start" && !!onStage.round?.isOutdated?.();
  /** A ghost's seat comes after these. */
  const playersSeats = () => stage.seats.slice(0, onStage.runs.length);

  function seatPeople(): void {
    const keys = settings.get("keys");
    match.people = playersSeats().flatMap((seat, index) =>
      peopleAt(seat, match.controls[index], keys)
    );
    layOutPads(page.pads, match.people);
    showKeys();
  }

  function showKeys(): void {
    page.keys.textContent = describeKeys(match.people, keyLabels);
  }

  function showBest(): void {
    const [best] = readResults(store, rulesKey(onStage.rules));
    letter(page.best, onStage.round?.mark() ?? (best ? `Best ${best.score}` : ""));
  }

  async function announce(phase: Phase): Promise<void> {
    if (phase === "over") match.endedAtMs = performance.now();
    if (phase === "running") speaker.setAwake(true);
    const shown = onStage;
    const { rules, round } = shown;
    const { slowed } = stage;
    const summaries = await Promise.all(playersSeats().map(({ seat }) => seat.run.summary()));
    // A summary from the sandbox takes a moment, in which the stage may have moved on.
    if (shown !== onStage && phase !== "over") return;
    const summary = survivor(summaries);
    const [{ name: game, title = game }] = rules.plugins;

    if (phase === "start") showCard(page, { heading: title, ...round?.opening, verb: "start" });
    if (phase === "paused" && !stage.count) showCard(page, PAUSED);
    if (phase === "over") {
      const { card, offers } = await settle(shown, summaries, slowed, fittings);
      if (shown !== onStage) return;
      showCard(page, card);
      offer(offers);
    }
    showBest();
    const { tick, score, hash } = summary;
    const plugins = rules.plugins.map(({ name }) => name).join(" ");
    Object.assign(page.main.dataset, { game, plugins, tick, score, hash, phase });
  }

  host.onPhase = announce;
  host.onPresented = wardrobe.endFrame;
  host.onIdle = () => speaker.setAwake(false);
  host.onCount = (beats) => {
    page.main.classList.toggle("counting", beats > 0);
    showCard(page, beats ? { heading: `${beats}` } : PAUSED);
  };

  return {
    keyLabels,
    restart,
    async show(next, proposed) {
      const key = rulesKey(next);
      const contest = proposed?.key === key ? proposed : undefined;
      wanted = { rules: next, contest };
      const { rules: before, runs } = onStage;
      const isSame = rulesKey(before) === key && before.seed === next.seed;
      if (!isSame || contest !== contestOnStage) return await open();
      // This run is still the right one, whatever else was on its way.
      turn++;
      const missingFrom = (rules: Rules, from: Rules) =>
        rules.plugins.filter((plugin) =>
          !from.plugins.map(identityOf).includes(identityOf(plugin))
        );
      const left = missingFrom(before, next).reverse();
      const joined = missingFrom(next, before);

      if (![...left, ...joined].some(isGuest)) {
        onStage.rules = next;
        for (const run of runs) run.recast?.(left, joined);
      } else if (["start", "over"].includes(stage.phase)) {
        // No guest joins or leaves in mid-run, so a run that is under way waits for its next.
        return await open();
      }
      seatPeople();
      showBest();
      stage.redraw();
    },
    guestWarnings: () => onStage.runs[0]?.warnings ?? [],
    listen() {
      listenToDevices(booted, match, { restart, isOutdated, mute: fittings.onMute });
      keyLabels.loadLayout().then(showKeys);
      addEventListener("keydown", (event) => {
        if (!document.querySelector("dialog[open]") && keyLabels.learn(event)) showKeys();
      });
      document.addEventListener("visibilitychange", () => isOutdated() && restart());
      // A hidden page gets no more frames, so the stage cannot say that it has gone idle.
      document.addEventListener(
        "visibilitychange",
        () => document.hidden && speaker.setAwake(false),
      );
    },
  };
}
