/**
 * The play screen: one stage, the devices that drive it, and the cards around it. It knows no game.
 * @module
 */
import { describeFault } from "../../../core/kernel/mod.ts";
import * as browser from "../../../core/platform/browser/mod.ts";
import type { Setup } from "../../../core/setup.ts";
import { createControls, hostLocally, type Phase } from "../../../core/stage/mod.ts";
import type { LocalStore } from "../storage/local.ts";
import { addResult, readResults, rulesKey } from "../storage/records.ts";
import { showCard } from "../boot/card.ts";
import { letter } from "../boot/lettering.ts";
import type { Booted } from "../boot/mod.ts";
import { showKeys } from "./keys.ts";
import type { Notify } from "./notice.ts";
import { createPerson, layOutPads } from "./people.ts";

/** Presses are ignored for this long after the end, so that the fatal tap does not restart. */
const MOURNING_MS = 500;

/** Shows a game at its start. `nextSetup` is asked again for each restart. */
export function play(
  booted: Booted,
  store: LocalStore,
  notify: Notify,
  nextSetup: () => Setup,
): void {
  const { page, host, stage, startRun } = booted;
  const PAUSED = { heading: "Paused", verb: "go on" };
  host.onPhase = announce;
  host.onCount = (beats) => showCard(page, beats ? { heading: `${beats}` } : PAUSED);
  let setup: Setup;
  let controls = createControls([]);
  let people: browser.Person[] = [];
  let endedAtMs = 0;
  let failed = false;

  function open(): void {
    setup = nextSetup();
    failed = false;
    const run = startRun(setup, {
      onFault(fault) {
        failed ||= !fault.cosmetic;
        notify(describeFault(fault));
      },
    });
    controls = createControls(Object.keys(run.plan.actions));
    people = [createPerson(run.plan, controls)];
    layOutPads(page.pads, people);
    showKeys(page, people);
    stage.open([{ run: hostLocally(run), input: controls }]);
  }

  async function announce(phase: Phase): Promise<void> {
    if (phase === "over") endedAtMs = performance.now();
    const { run } = stage.seats[0].seat;
    const { tick, score, hash } = await run.summary();
    const best = readResults(store, rulesKey(setup))[0]?.score ?? 0;
    const [{ name, title = name }] = setup.plugins;
    letter(page.best, best ? `Best ${best}` : "");
    if (phase === "start") showCard(page, { heading: title, verb: "start" });
    if (phase === "paused") showCard(page, PAUSED);
    if (phase === "over") {
      if (!failed) addResult(store, setup, score);
      const heading = score > best && best && !failed ? "New best!" : "Game over";
      showCard(page, { heading, detail: `Score ${score}`, verb: "play again" });
    }
    Object.assign(page.main.dataset, { game: run.plan.game, tick, score, hash, phase });
  }

  const hands: browser.Hands = {
    people: () => people,
    intercept(timeMs) {
      if (stage.phase === "running" || stage.count) return false;
      if (stage.phase === "over" && timeMs - endedAtMs >= MOURNING_MS) open();
      stage.start(timeMs);
      stage.resume(timeMs);
      return true;
    },
    release(timeMs, source) {
      if (source) controls.set(source, undefined, timeMs);
      else controls.releaseAll(timeMs);
    },
    command(name, timeMs) {
      if (name !== "pause") return;
      if (stage.phase === "running" || stage.count) stage.pause();
      else stage.resume(timeMs);
    },
  };

  open();
  if (booted.early.pressed) stage.start(performance.now());
  browser.watchKeyboard(hands);
  browser.watchTouch(page.main, hands);
  browser.watchGamepads(hands);
  // On `pointerdown`, because a second finger makes no click while the first is down.
  page.pause.onpointerdown = page.pause.onclick = stage.pause;
  addEventListener("blur", stage.pause);
  document.addEventListener("visibilitychange", () => document.hidden && stage.pause());
}
