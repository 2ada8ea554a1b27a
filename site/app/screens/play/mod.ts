/**
 * The play screen: it puts the app's mix on the stage, with a ghost or a second player if need be,
 * and shows the cards around it. It knows no game.
 * @module
 */
import { computed, effect } from "@preact/signals";
import type { Phase } from "../../../../core/stage/mod.ts";
import { type Booted, letter, showCard } from "../../boot/mod.ts";
import { type App, dayAt, until } from "../../state/mod.ts";
import { describeKeys, layOutPads, peopleAt } from "../../ui/mod.ts";
import type { Attempt } from "./attempt.ts";
import { createAttempts } from "./attempts.ts";
import { bestLabel, endCard, PAUSED_CARD, startCard } from "./cards.ts";
import { watchDebugKeys } from "./debug-keys.ts";
import { actionsAfter, createActionRow } from "./end-actions.ts";
import { listenToDevices } from "./input.ts";
import { showMenuBar, showNotices } from "./menu-bar.ts";
import { createOutput } from "./output.ts";
import { reportFault } from "./recovery.ts";
import { longestOf, saveResult } from "./result.ts";

/** Presses are ignored for this long after the end, so that the fatal tap does not restart. */
const RESTART_DELAY_MS = 500;

/** Resolves once the first attempt is on the stage. */
export async function openPlayScreen(app: App, booted: Booted): Promise<void> {
  const { page, host, stage } = booted;
  const output = createOutput(app, booted);
  const attempts = createAttempts(app, stage, output);
  const { current } = attempts;
  const restart = () => attempts.restart().catch(app.report);

  let endedAtMs = 0;
  const isTooSoon = (timeMs: number) => timeMs - endedAtMs < RESTART_DELAY_MS;
  const showActions = createActionRow(page, isTooSoon);

  async function announce(attempt: Attempt, phase: Phase): Promise<void> {
    const { slowed } = stage;
    const summaries = await Promise.all(attempt.runs.map((run) => run.summary()));
    const result = phase === "over" && await saveResult(app, attempt, summaries, slowed);
    // The sandbox takes a moment to answer, in which the stage may have moved on.
    if (attempt !== current.peek()) return;

    if (result) {
      if (attempt.fault) reportFault(app, attempt, attempt.fault, result.replay);
      showCard(page, endCard(app, attempt, result));
      showActions(actionsAfter(app, attempt, result));
    }
    if (phase === "start") showCard(page, startCard(app, attempt));
    if (phase === "paused" && !stage.count) showCard(page, PAUSED_CARD);
    const { tick, score, hash } = longestOf(summaries);
    const { game, plugins } = attempt.setup;
    const names = plugins.map(({ name }) => name).join(" ");
    Object.assign(page.main.dataset, { game: game.name, plugins: names, tick, score, hash, phase });
  }

  host.onPhase = (phase) => {
    if (phase === "start") showActions([]);
    if (phase === "running") output.wake();
    if (phase === "over") endedAtMs = performance.now();
    const attempt = current.peek();
    if (attempt) announce(attempt, phase);
  };
  host.onCount = (beats) => {
    page.main.classList.toggle("counting", beats > 0);
    showCard(page, beats ? { heading: `${beats}` } : PAUSED_CARD);
  };

  const people = computed(() => {
    const keys = app.settings.get("keys");
    const { controls = [] } = current.value ?? {};
    return controls.flatMap((each, index) => peopleAt(stage.panes[index], each, keys));
  });
  effect(() => layOutPads(page.pads, people.value));
  effect(() => void (page.keys.textContent = describeKeys(people.value, app.keyLabels)));
  effect(() => letter(page.best, current.value ? bestLabel(app, current.value) : ""));
  showNotices(app, page.notice);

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
    controls: () => current.peek()?.controls ?? [],
    isLaunching: () => app.launching.peek(),
    wantsRestart: (timeMs) => isOutdated() || (stage.phase === "over" && !isTooSoon(timeMs)),
    restart,
    mute: () => app.settings.set({ muted: !app.settings.get("muted") }),
  });
  document.addEventListener("visibilitychange", () => isOutdated() && restart());
  addEventListener(
    "keydown",
    (event) => app.navigation.layers.peek().length || app.keyLabels.learn(event),
  );
  watchDebugKeys(app, booted, output.skinCache);

  showMenuBar(app, page, restart);
  for (const part of page.main.querySelectorAll("[hidden]")) part.removeAttribute("hidden");
  page.main.classList.add("ready");
  if (booted.early.pressed) stage.start(performance.now());
}
