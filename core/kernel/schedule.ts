/** Takes a run's subsystems through the lifecycle, and turns what they throw into faults. */
import type { Events, Listener } from "./events.ts";
import { type Fault, readThrown } from "./fault.ts";
import type { Scene } from "./scene.ts";
import { type Caller, type Hook, PHASES, type Subsystem } from "./subsystem.ts";
import type { Clock } from "./time.ts";

/** A subsystem in a run, with the two arguments that its hooks get. */
export interface Member extends Caller {
  readonly subsystem: Subsystem;
  /** Rules stop at the end of the run. Services and cosmetic plugins go on through the epilogue. */
  readonly rules: boolean;
  readonly game?: unknown;
  state?: unknown;
  /** Called just before `init`, so that a failure here is a fault like any other. */
  makeState?(): unknown;
  /** True from the start of its `init` until its `shutdown`. */
  active: boolean;
  /** It is cosmetic, and has been switched off for failing. */
  dropped?: boolean;
}

/** What a host can watch. */
export interface Watchers {
  onFault?(fault: Fault): void;
  /** Told before each subsystem's turn at a hook, whether or not it has one, and each handler. */
  onTurn?(name: string, hook: string): void;
}

export interface Schedule {
  /** The hook that is running, or empty between hooks. */
  hook: string;
  /** What ended the run, if a rule plugin failed. */
  fault?: Fault;
  /** Told whose code is about to run, and an empty name once it has. The debug tools set it. */
  meter?(name: string, section?: string): void;
  /** Runs each newcomer's `init`, then delivers their events. */
  start(newcomers: readonly Member[]): void;
  /** Of the rules, only `modal` is updated, if one is given. */
  tick(modal?: Member): void;
  /** Calls a member's code, and turns whatever it throws into a fault. */
  call<Who extends Member>(member: Who, hook: string, code: (member: Who) => unknown): void;
  /** Between ticks: runs one member's `shutdown`, and lets go of it. */
  remove(member: Member): void;
  /** Shuts down whatever is active, last started first. */
  stop(): void;
}

const HOOKS: Record<Hook, (member: Member) => unknown> = {
  init(member) {
    member.state = member.makeState?.();
    return member.subsystem.init?.(member.game, member.state);
  },
  preUpdate: ({ subsystem, game, state }) => subsystem.preUpdate?.(game, state),
  update: ({ subsystem, game, state }) => subsystem.update?.(game, state),
  postUpdate: ({ subsystem, game, state }) => subsystem.postUpdate?.(game, state),
  shutdown: ({ subsystem, game, state }) => subsystem.shutdown?.(game, state),
};

export function createSchedule(
  clock: Clock,
  events: Events<Member>,
  scene: Scene,
  { onFault, onTurn }: Watchers,
): Schedule {
  let started: Member[] = [];
  const phases = PHASES.map((hook) => ({ hook, code: HOOKS[hook], members: Array<Member>() }));

  function call<Who extends Member>(member: Who, hook: string, code: (who: Who) => unknown): void {
    if (!member.active || (schedule.fault && hook !== "shutdown")) return;
    onTurn?.(member.name, hook);
    schedule.hook = hook;
    schedule.meter?.(member.name);
    try {
      if (code(member) instanceof Promise) throw new Error("Hooks and handlers cannot be async.");
    } catch (thrown) {
      fail(member, hook, thrown);
    }
    schedule.meter?.("");
    schedule.hook = "";
    scene.sweep();
  }

  function fail(member: Member, hook: string, thrown: unknown): void {
    const { name: plugin, cosmetic } = member;
    const fault = { plugin, hook, tick: clock.tick, cosmetic, ...readThrown(thrown) };
    member.dropped = cosmetic;
    onFault?.(fault);
    // A member that never started, or is already stopping, needs no `shutdown`.
    if (hook === "init" || hook === "shutdown") member.active = false;
    if (cosmetic) return shutDown(member);
    schedule.fault ??= fault;
    clock.over = true;
  }

  function shutDown(member: Member): void {
    call(member, "shutdown", HOOKS.shutdown);
    member.active = false;
  }

  function handle(listener: Listener<Member>, payload: unknown): void {
    call(listener.owner, listener.hook, () => listener.handle(payload));
  }

  const schedule: Schedule = {
    hook: "",
    fault: undefined,
    meter: undefined,
    call,
    remove(member) {
      shutDown(member);
      events.forget(member);
      const stays = (other: Member) => other !== member;
      started = started.filter(stays);
      for (const phase of phases) phase.members = phase.members.filter(stays);
    },
    start(newcomers) {
      for (const member of newcomers) {
        if (schedule.fault) break;
        member.active = true;
        started.push(member);
        call(member, "init", HOOKS.init);
        for (const { hook, members } of phases) {
          if (onTurn || member.subsystem[hook]) members.push(member);
        }
      }
      events.deliver(handle);
      if (schedule.fault) schedule.stop();
      clock.over ||= clock.ending;
    },
    tick(modal) {
      for (let phase = 0; phase < phases.length; phase++) {
        const { hook, code, members } = phases[phase];
        for (let i = 0; i < members.length; i++) {
          const member = members[i];
          const waits = member.rules && (clock.over || (modal && member !== modal));
          if (!waits) call(member, hook, code);
        }
        events.deliver(handle);
      }
      clock.over ||= clock.ending;
    },
    stop: () => started.toReversed().forEach(shutDown),
  };
  return schedule;
}
