/** Tells the player which version of the draft to show, who plays it, and whether it moves. */
import { computed, type Signal, signal } from "@preact/signals";
import { type Fault, TICKS_PER_SECOND, type TuningValues } from "../../../../../core/kernel/mod.ts";
import { t } from "../../../../languages/mod.ts";
import { EMPTY_TIMELINE, type Timeline } from "../../../../session/mod.ts";
import type { App } from "../../../state/mod.ts";
import { createRunView } from "../../../ui/mod.ts";
import type { ProjectCode } from "../code.ts";
import { importableBy } from "../importable.ts";
import { type DraftRun, launchDraft } from "./draft-run.ts";
import { problemOfError, problemOfFault, secondsOf } from "./problems.ts";
import { createReporter, type PreviewResult } from "./results.ts";
import { PHONES, type Shape } from "./shape.tsx";

/** An edit waits this long for the next keystroke. */
const DEBOUNCE_MS = 100;
/** A drag edits with no pause, and must still show as it goes. */
const MAX_DEBOUNCE_MS = 300;
/** The bot leaves an ending on screen for this long, before it plays on. */
const BOT_WAIT_MS = 2000;
/** The bot starts again after this long, since each edit has the whole run to play again. */
const MAX_BOT_TICKS = 120 * TICKS_PER_SECOND;
/** While the picture moves, the controls catch up with it once in this many ticks. */
const TICKS_PER_RENDER = 6;

export type PreviewController = ReturnType<typeof createController>;

export function createController(
  app: App,
  canvas: HTMLCanvasElement,
  chosen: Signal<TuningValues>,
  onResult: (result: PreviewResult) => void,
) {
  const shape = signal<Shape>("fill");
  const phoneWidth = () => PHONES[shape.peek()]?.w;
  const { player, state, close } = createRunView<DraftRun>(app, canvas, phoneWidth);
  const reporter = createReporter(app, onResult);
  const botPlays = signal(true);
  const paused = signal(false);
  /** The last version that was tried did not run. */
  const broken = signal(false);
  let draft: ProjectCode | undefined;
  /** The draft, until the Workshop has been told whether it runs. */
  let untested: ProjectCode | undefined;
  /** The version that is on screen. */
  let shown: ProjectCode | undefined;
  let seed = 1;
  let hidden = false;
  let debounce: ReturnType<typeof setTimeout> | undefined;
  /** When the oldest edit that is waiting must be shown. */
  let editDueMs = 0;
  let botWait: ReturnType<typeof setTimeout> | undefined;

  const isOver = () => player.stage.phase === "over";

  /** While the draft is broken, the controls go on working on its last good version. */
  function load(timeline?: Timeline): void {
    const code = untested ?? shown ?? draft;
    if (!code) return;
    const { guest, siblings, files } = code;
    const choices = { guest, siblings, seed, chosen: chosen.peek(), botPlays: botPlays.peek() };
    const isCurrent = () => code.version === draft?.version;
    player.load({
      launch: async (onFault) =>
        launchDraft(
          { ...await readDevice(app, code), ...choices, onFault },
          state.peek().playable,
        ),
      onShown(run) {
        shown = code;
        waitIfNeeded();
        if (code !== untested || choices.chosen !== chosen.peek()) return;
        untested = undefined;
        broken.value = false;
        if (!state.peek().fault) reporter.pass(code, run);
      },
      onFault(fault, run) {
        if (isCurrent()) reporter.fail(code, problemOfFault(fault, files), run);
      },
      onError(error) {
        seed = state.peek().playable?.setup.seed ?? seed;
        if (!isCurrent()) return;
        untested = undefined;
        broken.value = true;
        reporter.fail(code, problemOfError(error, files));
      },
    }, timeline);
  }

  /** Decides whether a run that has just been shown goes on at once. */
  function waitIfNeeded(): void {
    cancelBotWait();
    if (botPlays.peek() && state.peek().earlyEnd) afterBotWait(updatePlaying);
    // Nobody can steer with their hands on the editor.
    if (!botPlays.peek() && player.timeline().moment) paused.value = true;
    updatePlaying();
  }

  function updatePlaying(): void {
    player.setPlaying(!paused.peek() && !hidden && !botWait);
  }

  function afterBotWait(then: () => void): void {
    botWait = setTimeout(() => {
      botWait = undefined;
      then();
    }, BOT_WAIT_MS);
  }

  function cancelBotWait(): void {
    clearTimeout(botWait);
    botWait = undefined;
  }

  function restart(nextSeed = seed): void {
    seed = nextSeed;
    load(EMPTY_TIMELINE);
    paused.value = false;
    cancelBotWait();
    updatePlaying();
  }

  function setPaused(value: boolean): void {
    if (!value && (isOver() || state.peek().fault)) return restart();
    paused.value = value;
    cancelBotWait();
    updatePlaying();
  }

  function run(code: ProjectCode): void {
    clearTimeout(debounce);
    editDueMs = 0;
    draft = untested = code;
    restart();
  }

  // When the bot has finished one course, it goes on to the next.
  state.subscribe(({ kind, tick, fault }) => {
    const finished = kind === "ended" || (kind === "playing" && tick >= MAX_BOT_TICKS);
    if (!finished || fault || !botPlays.peek() || paused.peek() || hidden || botWait) return;
    afterBotWait(() => restart(seed + 1));
  });

  function noteFor(run?: DraftRun, fault?: Fault, earlyEnd?: number): string {
    if (broken.value) {
      return run ? t("Showing the last version that worked.") : t("Fix the error to see it run.");
    }
    if (!run) return t("Starting…");
    if (fault) return t("The plugin failed at {time}.", { time: secondsOf(fault.tick) });
    if (!earlyEnd || !(botPlays.value || paused.value)) return "";
    return t("The run now ends at {time}. Stopped just before.", { time: secondsOf(earlyEnd) });
  }

  // Each part is a signal of its own, so that a frame which changes none of them renders nothing.
  const tick = computed(() => {
    const { kind, tick } = state.value;
    return kind === "playing" ? tick - tick % TICKS_PER_RENDER : tick;
  });
  const length = computed(() => state.value.kind === "playing" ? tick.value : state.value.length);
  const draftRun = computed(() => state.value.playable);
  const fault = computed(() => state.value.fault);
  const earlyEnd = computed(() => state.value.earlyEnd);
  const busy = computed(() => {
    const { kind, playable, tick } = state.value;
    if (!playable || (kind !== "seeking" && kind !== "reloading")) return "";
    return tick ? t("Catching up…") : t("Starting…");
  });
  const over = computed(() => state.value.playable !== undefined && isOver());

  return {
    stage: player.stage,
    shape,
    /** What the controls show. */
    status: computed(() => ({
      draftRun: draftRun.value,
      tick: tick.value,
      length: length.value,
      paused: paused.value || !!fault.value || (!botPlays.value && over.value),
      over: over.value,
      /** What it is working on while the last picture stays, if anything. */
      busy: busy.value,
      botPlays: botPlays.value,
      chosen: chosen.value,
      note: noteFor(draftRun.value, fault.value, earlyEnd.value),
    })),
    setPaused,
    run,
    edit(code: ProjectCode): void {
      draft = untested = code;
      reporter.cancelChecks();
      clearTimeout(debounce);
      const nowMs = performance.now();
      editDueMs ||= nowMs + MAX_DEBOUNCE_MS;
      debounce = setTimeout(() => {
        editDueMs = 0;
        if (untested) load();
      }, Math.min(DEBOUNCE_MS, editDueMs - nowMs));
    },
    tune(key: string, value: number | string): void {
      chosen.value = { ...chosen.peek(), [key]: value };
      if (shown?.version === draft?.version) untested = draft;
      reporter.cancelChecks();
      load();
    },
    seek(to: number): void {
      setPaused(true);
      player.seek(to);
    },
    step(): void {
      setPaused(true);
      player.step();
    },
    /** The bot cannot leave a run that it has joined, so a change of player is a new run. */
    setBotPlays(value: boolean): void {
      botPlays.value = value;
      load(isOver() ? EMPTY_TIMELINE : { ...player.timeline(), moment: state.peek().tick });
      paused.value = !value;
      updatePlaying();
    },
    setHidden(value: boolean): void {
      hidden = value;
      cancelBotWait();
      updatePlaying();
    },
    close(): void {
      close();
      clearTimeout(debounce);
      cancelBotWait();
      reporter.cancelChecks();
    },
  };
}

/** What this device has for a draft to build on. */
async function readDevice(app: App, draft: ProjectCode) {
  const [sandbox, importable] = await Promise.all([app.sandbox(), importableBy(app, draft)]);
  return {
    sandbox,
    importable,
    catalogue: app.catalogue.value,
    usual: { game: app.playing.value.setup.game.name, skin: app.settings.get("skin") },
  };
}
