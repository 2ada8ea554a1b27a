/**
 * Composes the subsystems into one run. A run is a pure function of its setup and its inputs: it
 * takes an input for each tick, and gives frames as data.
 */
import { createMember, type PluginMember, type Services } from "./context.ts";
import { createAssets } from "./frame/assets.ts";
import { createEffects } from "./frame/effects.ts";
import type { Frame, View } from "./frame/frame.ts";
import { createRender } from "./frame/render.ts";
import { createEvents } from "./kernel/events.ts";
import type { Fault } from "./kernel/fault.ts";
import { hashState, mix } from "./kernel/hash.ts";
import { createInput, type Input, NO_INPUT } from "./kernel/input.ts";
import { createLog, type LogLine } from "./kernel/log.ts";
import { orderPlugins, refuse } from "./kernel/order.ts";
import { createStream } from "./kernel/random.ts";
import { startingSave } from "./kernel/save.ts";
import { createScene } from "./kernel/scene.ts";
import { createSchedule, type Member, type Watchers } from "./kernel/schedule.ts";
import type { Subsystem } from "./kernel/subsystem.ts";
import { createTime, EPILOGUE_TICKS } from "./kernel/time.ts";
import { resolveTuning } from "./kernel/tuning.ts";
import type { Outcome, Plugin } from "./plugin.ts";
import { type Plan, planRun, type Setup } from "./setup.ts";

export interface RunWatchers extends Watchers {
  onLog?(line: LogLine): void;
}

/** Where a run stands. */
export interface Summary {
  readonly tick: number;
  readonly over: boolean;
  /** Rounded down. */
  readonly score: number;
  /** Of the state of each plugin that is not cosmetic. */
  readonly hash: string;
  /** What the game has to say about the result, if anything. */
  readonly outcome?: Outcome;
  /** What plugins add to the game-over card, if any do. */
  readonly lines?: readonly string[];
}

interface Answers {
  modal: boolean;
  outcome: Outcome;
  resultLine: string;
}
type Question = keyof Answers;
type Answer<Name extends Question> = Answers[Name] | undefined;
type Questions = { [Name in Question]?: (state: object) => Answer<Name> };

export interface Run {
  readonly plan: Plan;
  readonly tick: number;
  readonly over: boolean;
  /** What ended the run, if a rule plugin failed. */
  readonly fault: Fault | undefined;
  /** The names of the events that the last tick delivered. */
  readonly events: readonly string[];
  /** The parts that change, for snapshots. */
  readonly services: Services;
  /** Plays one tick. After the end it moves only cosmetic plugins, for up to 3 s. */
  step(input?: Input): void;
  /** Fills a frame with the picture of this tick. */
  draw(view: View, frame: Frame): void;
  /** Adds a cosmetic plugin, at any tick. */
  attach(plugin: Plugin): void;
  /** Shuts a cosmetic plugin down, and takes it out of the run. */
  detach(name: string): void;
  /** The live state of each plugin, by name. */
  states(): Record<string, object>;
  summary(): Summary;
  /** The summary without its hash, which is the only part that costs more for a larger state. */
  result(): Omit<Summary, "hash">;
  /** Shuts each subsystem down, in reverse. */
  close(): void;
}

/**
 * Starts a run at tick 0. It throws if the setup is refused, before anything has started. A plugin
 * that fails in `init` or later is not thrown, but ends the run and becomes its `fault`.
 */
export function startRun(setup: Setup, watchers: RunWatchers = {}): Run {
  const plan = planRun(setup);
  const { field } = plan;
  const plugins = new Map<string, PluginMember>();
  const added: Services["added"] = new Map();
  const states = () => Object.fromEntries([...plugins].map(([name, { state }]) => [name, state]));

  const time = createTime();
  const { clock } = time;
  const log = createLog(clock, watchers.onLog);
  const events = createEvents<Member>();
  const assets = createAssets(clock);
  const input = createInput(Object.keys(plan.actions), clock);
  const scene = createScene(states);
  const effects = createEffects(clock);
  const render = createRender(field, assets, effects);
  const schedule = createSchedule(clock, events, scene, {
    ...watchers,
    onFault(fault) {
      added.clear();
      watchers.onFault?.(fault);
    },
  });
  const throwaway = createStream(setup.seed, "");
  const services = {
    field,
    revisions: new Map(Object.entries(setup.revisions ?? {})),
    clock,
    log,
    events,
    assets,
    effects,
    input,
    scene,
    schedule,
    throwaway,
    plugins,
    added,
  };

  function addPlugin(plugin: Plugin): PluginMember {
    const tuning = resolveTuning(plugin, setup.tuning?.[plugin.name]);
    const makeState = () =>
      Object.assign(
        plugin.state?.() ?? {},
        plugin.tuning && { tuning },
        typeof plugin.save === "function" &&
          { save: startingSave(plugin.save(), setup.saves?.[plugin.name]) },
      );
    const member = createMember(plugin, createStream(setup.seed, plugin.name), makeState, services);
    plugins.set(plugin.name, member);
    added.clear();
    return member;
  }

  function drawPlugin({ subsystem, game, state, stream }: PluginMember): unknown {
    return subsystem.draw?.(game, state, render.penFor(stream.key));
  }

  function drawIfAble(member: PluginMember): void {
    if (member.subsystem.draw) schedule.call(member, "draw", drawPlugin);
  }

  function score(): number {
    const state = plugins.get(plan.game)?.state;
    return state && "score" in state ? Math.floor(Number(state.score)) || 0 : 0;
  }

  /** Calls a hook that gives an answer. One that throws is a fault, and gives none. */
  function ask<Name extends Question>(member: PluginMember | undefined, hook: Name): Answer<Name> {
    let answer: Answer<Name>;
    const hooks: Questions = member?.subsystem ?? {};
    const code = hooks[hook];
    if (member && code) {
      schedule.call(member, hook, () => answer = code.call(hooks, member.state));
    }
    return answer;
  }

  function result(): Omit<Summary, "hash"> {
    const standing = { tick: clock.tick, over: clock.over, score: score() };
    if (!clock.over) return standing;
    const outcome = ask(plugins.get(plan.game), "outcome");
    const lines = [...plugins.values()].flatMap((member) => ask(member, "resultLine") || []);
    return { ...standing, ...outcome && { outcome }, ...lines.length > 0 && { lines } };
  }

  schedule.start([
    ...[log, time, events, assets, input, scene, render].map(asMember),
    ...orderPlugins(setup.plugins).map(addPlugin),
  ]);

  const modals = [...plugins.values()].filter(({ rules, subsystem }) => rules && subsystem.modal);
  const isModal = (member: PluginMember) => !clock.over && ask(member, "modal");

  return {
    plan,
    services,
    states,
    result,
    events: events.delivered,
    close: schedule.stop,
    get tick() {
      return clock.tick;
    },
    get over() {
      return clock.over;
    },
    get fault() {
      return schedule.fault;
    },

    step(next = NO_INPUT) {
      input.state.next = next;
      if (clock.epilogue >= EPILOGUE_TICKS) return;
      const modal = modals.find(isModal);
      clock.modal = modal?.name;
      if (modal) clock.modalTicks++;
      schedule.tick(modal);
    },

    draw(view, frame) {
      // Drawing one tick twice gives one picture, so a paused screen does not flicker.
      throwaway.drawn = mix(clock.tick, clock.epilogue);
      render.begin(view, frame);
      plugins.forEach(drawIfAble);
      render.end();
      assets.flush(frame);
      frame.tick = clock.tick;
      frame.modalTicks = clock.modalTicks;
      frame.score = score();
      frame.timeScale = clock.timeScale;
      frame.over = clock.over;
      frame.still = clock.epilogue >= EPILOGUE_TICKS || !!schedule.fault;
    },

    attach(plugin) {
      if (!plugin.cosmetic) refuse(plugin, "only a cosmetic plugin can join a run under way");
      orderPlugins([...[...plugins.values()].map(({ subsystem }) => subsystem), plugin]);
      schedule.start([addPlugin(plugin)]);
    },

    detach(name) {
      const member = plugins.get(name);
      if (!member?.cosmetic) throw new Error(`"${name}" is not a cosmetic plugin in this run.`);
      schedule.remove(member);
      plugins.delete(name);
      added.clear();
    },

    summary() {
      // A plugin with nothing in its state adds nothing to the hash.
      const rules = Object.entries(states()).filter(([name, state]) =>
        plugins.get(name)?.rules && Object.keys(state).length
      );
      const hash = hashState(Object.fromEntries(rules));
      const { tick, over, score, ...words } = result();
      return { tick, over, score, hash, ...words };
    },
  };
}

export type StartRun = typeof startRun;

function asMember(subsystem: Subsystem): Member {
  return { name: subsystem.name, subsystem, cosmetic: false, rules: false, active: false };
}
