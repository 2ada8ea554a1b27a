/** Decides what the preview shows: which take, at which moment, who plays it, and whether it moves. */
import { NO_INPUT, TICKS_PER_SECOND, type TuningValues } from "../../../../../core/kernel/mod.ts";
import type { Guest } from "../../../../../core/sandbox/mod.ts";
import { type Controls, createControls } from "../../../../../core/stage/mod.ts";
import { type App, REDUCED_MOTION, soundOf } from "../../../state/mod.ts";
import { createProjector } from "../../../ui/mod.ts";
import { companyOf } from "./company.ts";
import { problemOfError, problemOfFault, secondsOf } from "./problems.ts";
import { shoot, type Take } from "./take.ts";
import { emptyTimeline, overwrite, seek, type Timeline } from "./timeline.ts";
import { createVerdicts, type PreviewResult } from "./verdicts.ts";

/** An edit waits this long for the next keystroke. */
const DEBOUNCE_MS = 100;
/** The bot leaves an ending on screen for this long, before it plays on. */
const LINGER_MS = 2000;
/** The bot starts again after this long, since each edit has the whole run to play again. */
const MAX_BOT_TICKS = 120 * TICKS_PER_SECOND;

/** The take on the stage. */
interface Showing {
  readonly take: Take;
  readonly controls: Controls;
  /** It has played ticks that the timeline does not have. */
  improvised: boolean;
  failed: boolean;
}

export type Director = ReturnType<typeof createDirector>;

export function createDirector(
  app: App,
  canvas: HTMLCanvasElement,
  onResult: (result: PreviewResult) => void,
  onChange: () => void,
) {
  const projector = createProjector(canvas, follow);
  const { stage, speaker } = projector;
  const verdicts = createVerdicts(app, onResult);
  let draft: Guest | undefined;
  let chosen: TuningValues = {};
  let timeline = emptyTimeline(1);
  /** Where the next take is to be, if not at the present moment. */
  let destination: Timeline | undefined;
  let showing: Showing | undefined;
  /** What the next take is for: to judge a new draft, or only to show another moment. */
  let wanted: "verdict" | "picture" | undefined;
  let [shooting, closed, hidden, paused, botPlays] = [false, false, false, false, true];
  let [note, broken] = ["Starting…", false];
  let debounce: ReturnType<typeof setTimeout> | undefined;
  let linger: ReturnType<typeof setTimeout> | undefined;

  const tick = () => stage.panes[0]?.frames.current.tick || showing?.take.opening.tick || 0;

  function present(): Timeline {
    return showing?.improvised ? overwrite(timeline, showing.take.run.played, tick()) : timeline;
  }

  /** One take is made at a time, of the latest draft, so edits that pile up cost no more workers. */
  async function retake(purpose: typeof wanted, at = destination): Promise<void> {
    destination = at;
    if (wanted !== "verdict") wanted = purpose;
    if (shooting) return;
    shooting = true;
    while (wanted && draft && !closed) {
      const judged = wanted === "verdict" || !showing;
      // While the draft is broken, the controls go on working on its last good version.
      const guest = judged ? draft : showing?.take.plugin.guest ?? draft;
      const [latest, target] = [draft, destination];
      wanted = undefined;
      await stageTake(guest, target ?? present(), judged).catch((error) => {
        if (closed || draft !== latest) return;
        broken = true;
        verdicts.fail(guest.source, problemOfError(error, guest.file));
      });
      if (destination === target && !wanted) destination = undefined;
    }
    shooting = false;
    roll();
  }

  async function stageTake(guest: Guest, at: Timeline, judged: boolean): Promise<void> {
    const [sandbox, company] = await Promise.all([app.sandbox(), companyOf(app)]);
    const script = { guest, chosen, seed: at.seed, inputs: at.inputs.slice(0, at.moment) };
    const take = await shoot({ sandbox, company, view: projector.view }, script, showing?.take);
    const controls = createControls(Object.keys(take.run.plan.actions));
    const next = { take, controls, improvised: false, failed: false };
    take.onFault = (fault) => {
      if (showing !== next || closed) return;
      next.failed = true;
      note = `The plugin failed at ${secondsOf(fault.tick)}.`;
      stage.pause();
      if (draft?.source !== guest.source) return;
      verdicts.fail(guest.source, problemOfFault(fault, guest.file), take);
    };
    await projector.show(take, controls, () => {
      [showing, timeline] = [next, at];
      stopLingering();
      const { endsAt = Infinity } = take;
      note = endsAt < at.moment
        ? `The run now ends at ${secondsOf(endsAt)}. Stopped just before.`
        : "";
      if (note && botPlays) lingerThen(roll);
      // Nobody can steer with their hands on the editor.
      if (!botPlays && at.moment && !wanted) paused = true;
    }).catch((error) => {
      take.run.close();
      throw error;
    });
    if (!judged || closed || next.failed || draft?.source !== guest.source) return;
    broken = false;
    verdicts.pass(take, sandbox);
  }

  /** Starts or stops the clock, to suit all that has a say in it. */
  function roll(): void {
    if (closed) return;
    if (!showing || showing.failed || paused || hidden) stage.pause();
    else if (!shooting && !linger && (stage.phase === "start" || stage.phase === "paused")) {
      improvise(showing);
      stage.start(performance.now());
      stage.resume(performance.now(), true);
    }
    follow();
  }

  function improvise(current: Showing): void {
    const sound = soundOf(app.settings);
    speaker.configure({ ...sound, vibration: sound.vibration && !botPlays });
    if (botPlays) current.take.run.useBot();
    else note = "";
    current.improvised = true;
  }

  function follow(): void {
    if (closed) return;
    const finished = stage.phase === "over" || tick() >= MAX_BOT_TICKS;
    const idle = paused || hidden || shooting || linger || showing?.failed;
    if (finished && botPlays && !idle) lingerThen(() => restart(timeline.seed + 1));
    // Once play has passed the ending that the note tells of, it is no longer true.
    if (tick() > (showing?.take.endsAt ?? Infinity) && !showing?.failed) note = "";
    onChange();
  }

  function lingerThen(goOn: () => void): void {
    linger = setTimeout(() => {
      linger = undefined;
      goOn();
    }, LINGER_MS);
  }

  function stopLingering(): void {
    linger = void clearTimeout(linger);
  }

  function restart(seed = timeline.seed): void {
    paused = false;
    retake("picture", emptyTimeline(seed));
  }

  function setPaused(value: boolean): void {
    stopLingering();
    if (!value && (stage.phase === "over" || showing?.failed)) return restart();
    paused = value;
    roll();
  }

  stage.reducedMotion = REDUCED_MOTION[app.settings.get("motion")];

  return {
    stage,
    setPaused,
    /** What the controls show. */
    status() {
      const at = destination?.moment ?? tick();
      return {
        take: showing?.take,
        controls: showing?.controls,
        tick: at,
        length: Math.max(
          at,
          destination?.inputs.length ?? (showing?.improvised ? 0 : timeline.inputs.length),
        ),
        paused: paused || !!showing?.failed || (!botPlays && stage.phase === "over"),
        over: stage.phase === "over",
        botPlays,
        chosen,
        note: !broken
          ? note
          : showing
          ? "Showing the last version that worked."
          : "Fix the error to see it run.",
      };
    },
    /** Another draft, which keeps nothing from the last. */
    open(guest: Guest): void {
      [chosen, botPlays] = [{}, true];
      this.run(guest);
    },
    run(guest: Guest): void {
      clearTimeout(debounce);
      [draft, paused] = [guest, false];
      retake("verdict", emptyTimeline(timeline.seed));
    },
    edit(guest: Guest): void {
      draft = guest;
      verdicts.withdraw();
      clearTimeout(debounce);
      debounce = setTimeout(() => retake("verdict"), DEBOUNCE_MS);
    },
    tune(key: string, value: number | string): void {
      chosen = { ...chosen, [key]: value };
      verdicts.withdraw();
      retake(broken ? "picture" : "verdict");
    },
    seek(to: number): void {
      const at = seek(destination ?? present(), to);
      retake("picture", at);
      setPaused(true);
    },
    /** Plays one tick: the recorded one, where there is one. */
    step(): void {
      setPaused(true);
      if (!showing || shooting || showing.failed || stage.phase === "over") return;
      // The moment may be beyond the picture, when the run now ends sooner.
      const at = showing.take.endsAt ? tick() : timeline.moment;
      const recorded = showing.improvised ? undefined : timeline.inputs[at];
      if (recorded) timeline = seek(timeline, at + 1);
      else improvise(showing);
      showing.take.run.step(recorded ?? NO_INPUT);
      stage.redraw();
    },
    /** A bot cannot be sent away in mid-run, so a change of player is a new take. */
    setBotPlays(value: boolean): void {
      botPlays = value;
      const at = stage.phase === "over" ? emptyTimeline(timeline.seed) : seek(present(), tick());
      retake("picture", at);
      paused = !value;
      roll();
    },
    setHidden(value: boolean): void {
      hidden = value;
      stopLingering();
      roll();
    },
    close(): void {
      closed = true;
      clearTimeout(debounce);
      stopLingering();
      verdicts.withdraw();
      projector.close();
    },
  };
}
