/**
 * The cabinet: it puts one run on the stage, or two in a race, and keeps the cards and records
 * around them. It knows no game.
 * @module
 */
import type { Wardrobe } from "../../../core/assets/mod.ts";
import type { Speaker } from "../../../core/frame/sound.ts";
import type { Fault } from "../../../core/kernel/fault.ts";
import type { BrowserSpeaker } from "../../../core/platform/browser/speaker.ts";
import { isGuest } from "../../../core/sandbox/sandbox.ts";
import { createControls } from "../../../core/stage/controls.ts";
import type { Phase } from "../../../core/stage/mod.ts";
import { showCard } from "../boot/card.ts";
import { letter } from "../boot/lettering.ts";
import type { Booted } from "../boot/mod.ts";
import type { Launched, Launcher } from "../launch.ts";
import type { LocalStore } from "../storage/local.ts";
import { addResult, identityOf, readResults, type Rules, rulesKey } from "../storage/records.ts";
import type { SettingsStore } from "../storage/settings.ts";
import { listenToDevices, type Match } from "./hands.ts";
import { describeKeys } from "./keys.ts";
import { BOTTOM_HALF, layOutPads, peopleAt, TOP_HALF } from "./people.ts";
import { isEarned, record, type Recorder } from "./recorder.ts";
import { survivor, verdict } from "./verdict.ts";

export interface Fittings {
  readonly store: LocalStore;
  readonly settings: SettingsStore;
  readonly speaker: BrowserSpeaker;
  readonly wardrobe: Wardrobe;
  readonly launcher: Launcher;
  onFault(fault: Fault): void;
  /** A restart could not start its run. */
  onFailure(error: unknown): void;
  onMute(): void;
}

export interface Cabinet {
  /** Starts afresh if the rules have changed. Otherwise the run goes on, with the new cosmetics. */
  show(rules: Rules): Promise<void>;
  /** Shows a new run of the same rules, at its start. */
  restart(): Promise<void>;
  /** What a run in the sandbox has said against its tuning. */
  guestWarnings(): readonly string[];
  /** Starts listening to the keyboard, touch and gamepads. */
  listen(): void;
}

interface OnStage {
  rules: Rules;
  readonly seed: number;
  runs: readonly Launched[];
  inputs: readonly Recorder[];
  /** A rule plugin has failed, so the result is no record. */
  failed: boolean;
}

const PAUSED = { heading: "Paused", verb: "go on" };
const SEEDS = 1e9;

export function createCabinet(booted: Booted, fittings: Fittings): Cabinet {
  const { page, host, stage } = booted;
  const { store, settings, speaker, wardrobe, launcher } = fittings;
  const match: Match = { people: [], controls: [], endedAtMs: 0 };
  /** What the next run will play. */
  let wanted: Rules = { plugins: [] };
  let onStage: OnStage = { rules: wanted, seed: 0, runs: [], inputs: [], failed: false };
  let turn = 0;

  /** In a race, one tune is enough. */
  const withoutMusic: Speaker = {
    play: (sound, cue) => sound.channel !== "music" && speaker.play(sound, cue),
  };

  async function open(rules: Rules): Promise<void> {
    const seed = rules.seed ?? Math.floor(Math.random() * SEEDS);
    const next: OnStage = { rules, seed, runs: [], inputs: [], failed: false };
    const onFault = (fault: Fault) => {
      next.failed ||= !fault.cosmetic;
      fittings.onFault(fault);
    };
    const areas = rules.race ? [TOP_HALF, BOTTOM_HALF] : [undefined];
    const mine = ++turn;
    const launches = await Promise.allSettled(
      areas.map(() => launcher.launch({ ...rules, seed }, onFault)),
    );
    next.runs = launches.flatMap((launch) => launch.status === "fulfilled" ? [launch.value] : []);
    const failure = launches.find((launch) => launch.status === "rejected");
    if (failure || mine !== turn) { for (const { hosted } of next.runs) hosted.close(); }
    // A failure that a later choice has overtaken would be blamed on that choice's guests.
    if (mine !== turn) return;
    if (failure) throw failure.reason;

    match.controls = next.runs.map(({ hosted }) =>
      createControls(Object.keys(hosted.plan.actions))
    );
    next.inputs = match.controls.map(record);
    onStage = next;
    stage.open(next.runs.map(({ hosted, guard }, index) => ({
      run: hosted,
      guard,
      input: next.inputs[index],
      area: areas[index],
      looks: wardrobe.looks({ rival: index > 0 }),
      speaker: index ? withoutMusic : speaker,
    })));
    seatPeople();
  }

  const restart = () => open(wanted).catch(fittings.onFailure);

  function seatPeople(): void {
    const keys = settings.get("keys");
    match.people = stage.seats.flatMap((seat, index) =>
      peopleAt(seat, match.controls[index], keys)
    );
    layOutPads(page.pads, match.people);
    page.keys.textContent = describeKeys(match.people);
  }

  function showBest(): void {
    const [best] = readResults(store, rulesKey(onStage.rules));
    letter(page.best, best ? `Best ${best.score}` : "");
  }

  async function announce(phase: Phase): Promise<void> {
    if (phase === "over") match.endedAtMs = performance.now();
    if (phase === "running") speaker.setAwake(true);
    const shown = onStage;
    const { rules, seed, inputs } = shown;
    const summaries = await Promise.all(stage.seats.map(({ seat }) => seat.run.summary()));
    // A summary from the sandbox takes a moment, in which the stage may have moved on.
    if (shown !== onStage && phase !== "over") return;
    const summary = survivor(summaries);
    const [{ name: game, title = game }] = rules.plugins;

    if (phase === "start") showCard(page, { heading: title, verb: "start" });
    if (phase === "paused" && !stage.count) showCard(page, PAUSED);
    if (phase === "over") {
      const input = inputs[summaries.indexOf(summary)];
      const counts = !shown.failed &&
        await isEarned(summary, { ...rules, seed }, input, launcher).catch(() => false);
      const isRecord = counts && addResult(store, rules, summary);
      if (shown !== onStage) return;
      showCard(page, verdict(summaries, isRecord));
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
    restart,
    async show(next) {
      wanted = next;
      const { rules: before, runs } = onStage;
      if (rulesKey(before) !== rulesKey(next) || before.seed !== next.seed) return await open(next);
      // This run is still the right one, whatever else was on its way.
      turn++;
      const missingFrom = (rules: Rules, from: Rules) =>
        rules.plugins.filter((plugin) =>
          !from.plugins.map(identityOf).includes(identityOf(plugin))
        );
      const left = missingFrom(before, next).reverse();
      const joined = missingFrom(next, before);

      if (runs.every(({ local }) => local) && !joined.some(isGuest)) {
        onStage.rules = next;
        for (const { local } of runs) {
          for (const { name } of left) local?.detach(name);
          for (const plugin of joined) local?.attach(plugin);
        }
      } else if (left.length + joined.length && ["start", "over"].includes(stage.phase)) {
        // Nothing joins the sandbox in mid-run, so a run that is under way waits for its next.
        return await open(next);
      }
      seatPeople();
      showBest();
      stage.redraw();
    },
    guestWarnings: () => onStage.runs[0]?.warnings ?? [],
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
