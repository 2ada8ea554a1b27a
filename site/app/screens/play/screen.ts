/** Puts the play screen together, and keeps its cards, records and saves in step with the stage. */
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Phase } from "../../../../core/stage/mod.ts";
import { t } from "../../../languages/mod.ts";
import { type Booted, type Card, letter, type Page, showCard } from "../../boot/mod.ts";
import { dayAt, isRace, type PlayApp, until } from "../../state/mod.ts";
import { describeKeys, layOutPads, peopleAt } from "../../ui/mod.ts";
import type { Attempt } from "./attempt.ts";
import { createAttempts } from "./attempts.ts";
import { bestLabel, endCard, pausedCard, startCard } from "./cards.ts";
import { showHints } from "./hints.ts";
import { listenToDevices } from "./input.ts";
import { loadAfterRun } from "./load-after-run.ts";
import { createOutput } from "./output.ts";
import { showRacers } from "./racers.tsx";
import { leaderOf } from "./ranking.ts";
import { showResultLines } from "./result-lines.ts";
import type { PlayHost, Status } from "./status.ts";

/** Presses are ignored for this long after the end's card, so that the fatal tap does not restart. */
const RESTART_DELAY_MS = 500;

/** Resolves once the first attempt is on the stage. */
export async function openPlayScreen(
  app: PlayApp,
  booted: Booted,
  playHost: PlayHost,
): Promise<void> {
  const { page, host, stage } = booted;
  const output = createOutput(app, booted);
  const attempts = createAttempts(app, booted, output, playHost);
  const { current } = attempts;
  const restart = () => attempts.restart().catch(app.report);

  let endShownAtMs = -Infinity;
  const isTooSoon = (timeMs: number) => timeMs - endShownAtMs < RESTART_DELAY_MS;
  const status = signal<Status>();
  const beatsLeft = signal(0);

  async function announce(attempt: Attempt, phase: Phase): Promise<void> {
    const { slowed } = stage;
    const summaries = await Promise.all(attempt.runs.map((run) => run.summary()));
    const afterRun = phase === "over" ? await loadAfterRun() : undefined;
    const result = await afterRun?.saveResult(app, attempt, summaries, slowed);
    if (result?.counts) afterRun?.forgetUnfinished(app, attempt);
    // The sandbox takes a moment to answer, in which the stage may have moved on.
    if (attempt !== current.peek()) return;

    if (result && attempt.fault) playHost.reportFault(attempt, attempt.fault, result.replay);
    status.value = { attempt, phase, result };
    const { tick, score, hash } = leaderOf(summaries);
    const { game, plugins } = attempt.setup;
    const names = plugins.map(({ name }) => name).join(" ");
    Object.assign(page.main.dataset, { game: game.name, plugins: names, tick, score, hash, phase });
    page.main.dataset.layout = layoutOf(attempt);
    page.main.classList.toggle("own-title", !!game.titleScreen);
  }

  async function storePaused(attempt: Attempt): Promise<void> {
    if (attempt.fault || stage.slowed) return;
    // A summary from the sandbox could come too late, and the last frames are here already.
    const reached = stage.panes.map(({ frames: { current: { tick, score } } }) => ({
      tick,
      score,
    }));
    // `then`, as in `restart`, which must find this run stored.
    await loadAfterRun().then(({ storeIfBest }) => storeIfBest(app, attempt, reached));
  }

  function followSaves(): void {
    current.peek()?.saveKeeper?.follow(stage.panes[0].frames.current.tick);
  }

  function storeSaves(): void {
    followSaves();
    current.peek()?.saveKeeper?.store().catch(app.report);
  }

  // Hiding pauses a run, but a cosmetic plugin may also save after the end.
  document.addEventListener("visibilitychange", () => document.hidden && storeSaves());
  // A waiting run would write over a reset, a restore, or what was played in another tab.
  effect(() => {
    const { attempt, phase } = status.value ?? {};
    const isWaiting = phase === stage.phase && (phase === "start" || phase === "paused");
    if (!isWaiting || app.launching.value || attempt !== current.value) return;
    if (attempt?.saveKeeper?.isOutdated()) untracked(restart);
  });

  host.onPhase = (phase) => {
    if (phase === "running") output.wake();
    const attempt = current.peek();
    if (!attempt) return;
    if (phase === "paused" || phase === "over") storeSaves();
    if (phase === "paused") storePaused(attempt).catch(app.report);
    const announced = announce(attempt, phase).catch(app.report);
    if (phase !== "over") return;
    endShownAtMs = Infinity;
    announced.then(() => endShownAtMs = performance.now());
  };
  host.onCount = (beats) => {
    page.main.classList.toggle("counting", beats > 0);
    beatsLeft.value = beats;
  };
  effect(() => {
    const card = beatsLeft.value ? { heading: `${beatsLeft.value}` } : cardOf(app, status.value);
    if (card) showCard(page, card);
  });

  const people = computed(() => {
    const keys = app.settings.get("keys");
    const { controls = [] } = current.value ?? {};
    return controls.flatMap((each, index) => peopleAt(stage.panes[index], each, keys));
  });
  effect(() => layOutPads(page.pads, people.value));
  effect(() => void (page.keys.textContent = describeKeys(people.value, app.keyLabels)));
  effect(() => letter(page.best, current.value ? bestLabel(app, current.value) : ""));
  showResultLines(page, status);
  effect(() => labelParts(page));
  effect(() => void (page.main.ariaBusy = app.opening.value ? "true" : null));
  playHost.showButtons({ status, restart, isTooSoon });
  const updateHints = showHints(app, page, current, people);
  const updateRacers = showRacers(booted, current);
  host.onPresented = () => {
    output.skinCache.endFrame();
    updateHints(stage.panes[0]?.frames);
    updateRacers();
    followSaves();
  };

  app.playing.subscribe((playing) => void attempts.follow(playing).catch(app.report));
  await until(() => !!current.value);

  /** A start card that was left open overnight shows yesterday's course. */
  function isOutdated(): boolean {
    const { mode, day } = current.peek() ?? {};
    return stage.phase === "start" && mode?.kind === "daily" && !mode.day &&
      day !== dayAt(Date.now());
  }
  listenToDevices(app, booted, {
    people: () => people.peek(),
    attempt: () => current.peek(),
    isLaunching: () => app.launching.value,
    wantsRestart: (timeMs) => isOutdated() || (stage.phase === "over" && !isTooSoon(timeMs)),
    restart,
    mute: () => app.settings.set({ muted: !app.settings.get("muted") }),
  });
  document.addEventListener("visibilitychange", () => isOutdated() && restart());
  addEventListener(
    "keydown",
    (event) => app.navigation.layers.peek().length || app.keyLabels.learn(event),
  );
  playHost.watchKeys?.(output.skinCache);

  for (const part of page.main.querySelectorAll("[hidden]")) part.removeAttribute("hidden");
  page.main.classList.add("ready");
  // The game plays without it, and a network that fails is reported when a run is to be recorded.
  import("./presenter.ts").then(({ useFullPresenter }) => useFullPresenter(booted), () => {});
  import("./slow-motion.ts").then(({ watchSlowMotion }) => watchSlowMotion(booted), () => {});
}

function cardOf(app: PlayApp, status?: Status): Card | undefined {
  if (status?.result) return endCard(app, status.attempt, status.result);
  if (status?.phase === "start") return startCard(app, status.attempt);
  return status?.phase === "paused" ? pausedCard() : undefined;
}

/** The style sheet puts the cards where a picture of this shape has room for them. */
function layoutOf({ mode, runs: [{ plan: { field } }] }: Attempt): "split" | "tall" | "wide" {
  if (isRace(mode)) return "split";
  return field.h > field.w ? "tall" : "wide";
}

function labelParts(page: Page): void {
  page.canvas.ariaLabel = t("The game");
  page.pause.ariaLabel = t("Pause");
  page.topBar.ariaLabel = t("Game menu");
  page.prompt.dataset.busy = t("Opening…");
}
