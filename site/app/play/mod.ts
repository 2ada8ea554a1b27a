/**
 * The cabinet: it puts one run on the stage, or two in a race, and keeps the cards and records
 * around them. It knows no game.
 * @module
 */
import type { Wardrobe } from "../../../core/assets/mod.ts";
import type { Speaker } from "../../../core/frame/sound.ts";
import type { Fault } from "../../../core/kernel/fault.ts";
import type { BrowserSpeaker } from "../../../core/platform/browser/speaker.ts";
import type { Run } from "../../../core/run.ts";
import { createControls } from "../../../core/stage/controls.ts";
import { hostLocally } from "../../../core/stage/hosted.ts";
import type { Phase } from "../../../core/stage/mod.ts";
import { showCard } from "../boot/card.ts";
import { letter } from "../boot/lettering.ts";
import type { Booted } from "../boot/mod.ts";
import type { LocalStore } from "../storage/local.ts";
import { addResult, readResults, type Rules, rulesKey } from "../storage/records.ts";
import type { SettingsStore } from "../storage/settings.ts";
import { listenToDevices, type Match } from "./hands.ts";
import { describeKeys } from "./keys.ts";
import { BOTTOM_HALF, layOutPads, peopleAt, TOP_HALF } from "./people.ts";
import { survivor, verdict } from "./verdict.ts";

export interface Fittings {
  readonly store: LocalStore;
  readonly settings: SettingsStore;
  readonly speaker: BrowserSpeaker;
  readonly wardrobe: Wardrobe;
  /** Without one, each run has a new seed. */
  readonly seed?: number;
  onFault(fault: Fault): void;
  onMute(): void;
}

export interface Cabinet {
  /** Starts afresh if the rules have changed. Otherwise the run goes on, with the new cosmetics. */
  show(rules: Rules): void;
  /** Shows a new run of the same rules, at its start. */
  restart(): void;
  /** Starts listening to the keyboard, touch and gamepads. */
  listen(): void;
}

const PAUSED = { heading: "Paused", verb: "go on" };
const SEEDS = 1e9;

export function createCabinet(booted: Booted, fittings: Fittings): Cabinet {
  const { page, host, stage, startRun } = booted;
  const { store, settings, speaker, wardrobe, onFault } = fittings;
  const match: Match = { people: [], controls: [], endedAtMs: 0 };
  let rules: Rules = { plugins: [] };
  let runs: Run[] = [];

  /** In a race, one tune is enough. */
  const withoutMusic: Speaker = {
    play: (sound, cue) => sound.channel !== "music" && speaker.play(sound, cue),
  };

  function restart(): void {
    const setup = { ...rules, seed: fittings.seed ?? Math.floor(Math.random() * SEEDS) };
    const areas = rules.race ? [TOP_HALF, BOTTOM_HALF] : [undefined];
    runs = areas.map(() => startRun(setup, { onFault }));
    match.controls = runs.map(({ plan }) => createControls(Object.keys(plan.actions)));
    stage.open(runs.map((run, index) => ({
      run: hostLocally(run),
      input: match.controls[index],
      area: areas[index],
      looks: wardrobe.looks({ rival: index > 0 }),
      speaker: index ? withoutMusic : speaker,
    })));
    seatPeople();
  }

  function seatPeople(): void {
    const keys = settings.get("keys");
    match.people = stage.seats.flatMap((seat, index) =>
      peopleAt(seat, match.controls[index], keys)
    );
    layOutPads(page.pads, match.people);
    page.keys.textContent = describeKeys(match.people);
  }

  function showBest(): void {
    const [best] = readResults(store, rulesKey(rules));
    letter(page.best, best ? `Best ${best.score}` : "");
  }

  async function announce(phase: Phase): Promise<void> {
    if (phase === "over") match.endedAtMs = performance.now();
    if (phase === "running") speaker.setAwake(true);
    const summaries = await Promise.all(stage.seats.map(({ seat }) => seat.run.summary()));
    const summary = survivor(summaries);
    const [{ name: game, title = game }] = rules.plugins;

    if (phase === "start") showCard(page, { heading: title, verb: "start" });
    if (phase === "paused") showCard(page, PAUSED);
    if (phase === "over") {
      const isRecord = !runs.some((run) => run.fault) && addResult(store, rules, summary);
      showCard(page, verdict(summaries, isRecord));
    }
    showBest();
    const { tick, score, hash } = summary;
    Object.assign(page.main.dataset, { game, tick, score, hash, phase });
  }

  host.onPhase = announce;
  host.onPresented = wardrobe.endFrame;
  host.onIdle = () => speaker.setAwake(false);
  host.onCount = (beats) => {
    page.main.classList.toggle("counting", beats > 0);
    showCard(page, beats ? { heading: `${beats}` } : PAUSED);
  };

  return {
    restart,
    show(next) {
      const before = rules;
      rules = next;
      if (rulesKey(before) !== rulesKey(next)) return restart();
      const left = before.plugins.filter((plugin) => !next.plugins.includes(plugin)).reverse();
      const joined = next.plugins.filter((plugin) => !before.plugins.includes(plugin));
      for (const run of runs) {
        for (const { name } of left) run.detach(name);
        joined.forEach(run.attach);
      }
      seatPeople();
      showBest();
      stage.redraw();
    },
    listen() {
      listenToDevices(booted, match, { restart, mute: fittings.onMute });
      // A hidden page gets no more frames, so the stage cannot say that it has gone idle.
      document.addEventListener(
        "visibilitychange",
        () => document.hidden && speaker.setAwake(false),
      );
    },
  };
}
