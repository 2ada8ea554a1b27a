/** A depth-first search for inputs that keep a run alive, over its real rules. */
import { type Input, type InputChange, NO_INPUT } from "../kernel/input.ts";
import { startRun } from "../run.ts";
import type { Setup } from "../setup.ts";
import { listChoices } from "./choices.ts";
import { createFailures } from "./failures.ts";
import { createMenus } from "./menus.ts";
import { playBack } from "./playback.ts";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";

/** The input changes only this often: ten times a second, which fingers can do too. */
export const GRID_TICKS = 6;
const PATIENCE_TICKS = 60_000;

export interface SolverOptions {
  /** The input changes on ticks that leave this remainder, from 0 to 5. Default 0. */
  readonly gridOffset?: number;
  /** How many ticks it simulates without getting further, before it gives up. Default 60,000. */
  readonly patienceTicks?: number;
  /** What has been played already. The search begins where it ends. */
  readonly opening?: { readonly ticks: number; readonly changes: readonly InputChange[] };
}

/** A place that the search could not get past without an end or a setback. */
export interface DeadEnd {
  /** How far its longest line went. */
  readonly tick: number;
  /** The first tick whose input was still open to choice. */
  readonly from: number;
  /** Whether each choice from there on was ruled out. If not, it ran out of patience. */
  readonly exhausted: boolean;
}

export interface Solver {
  /** All the work so far, failed lines included. */
  readonly simulatedTicks: number;
  /** The latest one. */
  readonly deadEnd: DeadEnd | undefined;
  /** Searches until it has a line as far as this tick, or to the end of the run. */
  reach(tick: number): void;
  /** Gives the line's next move, if that is due by this tick. It can never be taken back. */
  commit(tick: number): InputChange | undefined;
}

/** A position on the line, and how many of the choices have been tried from it. */
interface Fork {
  readonly position: Snapshot;
  readonly setbacks: number;
  /** The game has a title screen, and nothing has got past it yet. */
  readonly atTitle: boolean;
  tried: number;
  /** What got out of a menu after the latest choice, if it led to one. */
  exit: readonly InputChange[];
}

/** Searches in a run of its own, without the cosmetic plugins. Throws if the setup is refused. */
export function createSolver(setup: Setup, options: SolverOptions = {}): Solver {
  const { gridOffset = 0, patienceTicks = PATIENCE_TICKS } = options;
  if (!Number.isInteger(gridOffset) || gridOffset < 0 || gridOffset >= GRID_TICKS) {
    throw new Error(`The grid offset is ${gridOffset}, and must be from 0 to ${GRID_TICKS - 1}.`);
  }
  const run = startRun({ ...setup, plugins: setup.plugins.filter(({ cosmetic }) => !cosmetic) });
  const { ticks = 0, changes = [] } = options.opening ?? {};
  const opening = playBack(changes);
  for (let tick = 1; tick <= ticks; tick++) run.step(opening.sample(tick, 0));
  const game = run.services.plugins.get(run.plan.game);
  const choices = listChoices(Object.keys(run.plan.actions).length);
  const failures = createFailures();
  const menus = createMenus(run, step);
  const hasPressed = changes.some(({ tick, input }) => tick <= ticks && input.some(Boolean));

  /** The moves that are no longer open, followed by the forks that are. The last is the tip. */
  const accepted: InputChange[] = [];
  let forks = run.over ? [] : [forkHere(!!game?.subsystem.titleScreen && !hasPressed)];
  let simulatedTicks = 0;
  let deadEnd: DeadEnd | undefined;

  const tickOf = ({ position }: Fork) => position.clock.tick;
  const movesAt = (fork: Fork) => [
    { tick: tickOf(fork) + 1, input: choices[fork.tried - 1] },
    ...fork.exit,
  ];
  const mayChangeAfter = (tick: number) => (tick + 1) % GRID_TICKS === gridOffset;

  function countSetbacks(): number {
    return game?.subsystem.setbacks?.(game.state) ?? +run.over;
  }

  function forkHere(atTitle: boolean): Fork {
    return { position: takeSnapshot(run), setbacks: countSetbacks(), atTitle, tried: 0, exit: [] };
  }

  function step(input: Input): void {
    run.step(input);
    simulatedTicks++;
  }

  function hold(input: Input): void {
    do step(input); while (!run.over && !mayChangeAfter(run.tick));
  }

  /** Leaves any menu, and then waits for the grid. */
  function leaveMenu(atTitle: boolean): InputChange[] {
    const exit = menus.leave(atTitle);
    if (!exit.length || run.over || mayChangeAfter(run.tick)) return exit;
    const rest = { tick: run.tick + 1, input: NO_INPUT };
    hold(NO_INPUT);
    return [...exit, rest];
  }

  /** Accepts these moves for good, and searches on from where they lead, if the run goes on. */
  function accept(moves: InputChange[], end?: Fork): void {
    accepted.push(...moves);
    forks = end && !end.position.clock.over ? [end] : [];
    failures.clear();
    if (end) restoreSnapshot(run, end.position);
  }

  /** Makes the line one move longer, backing up as far as that takes. The run is at its tip. */
  function extend(): void {
    const length = forks.length;
    const from = tickOf(forks[0]) + 1;
    const giveUpAt = simulatedTicks + patienceTicks;
    let longest: { moves: InputChange[]; end: Fork } | undefined;

    while (forks.length <= length) {
      if (longest && (!forks.length || simulatedTicks >= giveUpAt)) {
        deadEnd = { tick: tickOf(longest.end), from, exhausted: !forks.length };
        return accept(longest.moves, longest.end);
      }
      const fork = forks[forks.length - 1];
      // A run may start between two lines of the grid, and then it can only wait for the first.
      if (fork.tried === (mayChangeAfter(tickOf(fork)) ? choices.length : 1)) {
        failures.add(fork.position);
        forks.pop();
        continue;
      }

      if (fork.tried > 0) restoreSnapshot(run, fork.position);
      hold(choices[fork.tried++]);
      fork.exit = leaveMenu(fork.atTitle);
      const atTitle = fork.atTitle && !fork.exit.length;
      // A line that ends in a fault is kept, since avoiding it would hide a plugin's bug.
      if (run.fault) return accept(forks.flatMap(movesAt));
      if (countSetbacks() > fork.setbacks) {
        if (longest && run.tick <= tickOf(longest.end)) continue;
        longest = { moves: forks.flatMap(movesAt), end: forkHere(atTitle) };
      } else if (run.over) {
        return accept(forks.flatMap(movesAt));
      } else {
        const next = forkHere(atTitle);
        if (!failures.has(next.position)) forks.push(next);
      }
    }
  }

  return {
    get simulatedTicks() {
      return simulatedTicks;
    },
    get deadEnd() {
      return deadEnd;
    },
    reach(tick) {
      while (forks.length && tickOf(forks[forks.length - 1]) < tick) extend();
    },
    commit(tick) {
      if (accepted.length) return accepted[0].tick <= tick ? accepted.shift() : undefined;
      if (forks.length < 2 || tickOf(forks[0]) >= tick) return undefined;
      const [fork] = forks.splice(0, 1);
      failures.forget(tickOf(fork));
      accepted.push(...movesAt(fork));
      return accepted.shift();
    },
  };
}
