/** Shows the first lesson that this device's player has not learnt, while they play. */
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { keysOf, type Person } from "../../../../core/browser/mod.ts";
import type { Frames } from "../../../../core/frame/mod.ts";
import { isGuest } from "../../../../core/guest.ts";
import { isTouchScreen, type Page } from "../../boot/mod.ts";
import { isRace, type PlayApp } from "../../state/mod.ts";
import { nameKeys } from "../../ui/mod.ts";
import type { Attempt } from "./attempt.ts";
import { LESSONS } from "./lessons.ts";

const LEARNT = { key: "learnt", schema: v.array(v.string()) };

/** Gives a function to call after each frame. */
export function showHints(
  { store, keyLabels }: PlayApp,
  page: Page,
  current: ReadonlySignal<Attempt | undefined>,
  people: ReadonlySignal<readonly Person[]>,
): (frames?: Frames) => void {
  const learnt = () => store.read(LEARNT) ?? [];
  const unlearnt = computed(() => {
    const attempt = current.value;
    if (!attempt || isRace(attempt.mode) || isGuest(attempt.setup.game)) return [];
    return LESSONS.get(attempt.setup.game.name)?.filter(({ id }) => !learnt().includes(id)) ?? [];
  });

  effect(() => {
    const lesson = unlearnt.value.at(0);
    const action = lesson && people.value.at(0)?.actions[lesson.action];
    const keys = action ? keysOf(action, 0, people.value.length).slice(0, 1) : [];
    page.hint.textContent =
      (isTouchScreen() ? lesson?.byTouch() : lesson?.byKey(nameKeys(keys, keyLabels))) ?? "";
  });

  let lastSeen: unknown;
  return (frames) => {
    // It would cover a shop.
    const isModal = !!frames && frames.current.modalTicks > frames.previous.modalTicks;
    page.hint.toggleAttribute("hidden", isModal);
    const run = current.peek()?.runs[0];
    if (!run || !unlearnt.peek().length || run.recording().at(-1) === lastSeen) return;
    const recording = run.recording();
    lastSeen = recording.at(-1);
    const actions = Object.keys(run.plan.actions);
    const shown = unlearnt.peek().filter((lesson) => lesson.isShownBy(recording, actions));
    if (shown.length) store.write(LEARNT, [...learnt(), ...shown.map(({ id }) => id)]);
  };
}
