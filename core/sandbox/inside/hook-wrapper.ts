/**
 * Wraps a plugin's hooks, so that it is always known whose code is running. The wrapping goes with
 * the plugin, and so holds in the throwaway runs of the bot and the checks too.
 */
import type { Pen } from "../../frame/pen.ts";
import type { Game } from "../../game.ts";
import { readThrown } from "../../kernel/fault.ts";
import { MAX_PLAYERS } from "../../kernel/input.ts";
import { MAX_LINE_LENGTH } from "../../kernel/log.ts";
import { createStream, nextRandom } from "../../kernel/random.ts";
import type { Plugin } from "../../plugin.ts";
import { RATES } from "../limits.ts";
import { explainMissingGlobal } from "../missing-globals.ts";
import type { HostCalls } from "../protocol.ts";
import type { HookContext } from "./globals.ts";
import type { SizeWatch } from "./state-size.ts";

const PLAIN_HOOKS = ["preUpdate", "update", "postUpdate", "shutdown", "warning"] as const;
/** These are given a state, and no `game`. */
const STATE_HOOKS = ["modal", "resultLine"] as const;

const NO_EVENT = "game.on was given no event. Import one, such as Jumped, and give it that.";
const NAMED_EVENT = "Call game.on in init, and give it the event that you import, not its name.";

function describeHandler(event: string, handle: unknown): string {
  const given = handle === undefined ? "undefined" : `a value (${typeof handle})`;
  return `game.on(${event}) needs a function, and was given ${given}. ` +
    `Put the code in one, so that it runs later: game.on(${event}, () => { … }).`;
}

/** What the hook wrappers of one instance share. */
export interface Running {
  readonly host: HostCalls;
  context: HookContext;
  tick: number;
  /** The plugins being made are for a throwaway run, whose log is dropped. */
  throwaway: boolean;
  /** Throws if the frame that is being drawn is full. */
  checkFrame(): void;
}

/** For code that runs before its plugin has a `game`: the top of a file, and `state`. */
export function earlyContext(
  host: HostCalls,
  seed: number,
  plugin: string,
  mute: boolean,
): HookContext {
  const stream = createStream(seed, `before ${plugin}`);
  let lines = 0;
  return {
    tick: 0,
    random: () => nextRandom(stream),
    log(...values) {
      if (++lines > RATES.log.burst) flooded(host, RATES.log);
      // One past the limit, so that the host knows to cut it, between whole characters.
      const log = values.map(String).join(" ").slice(0, MAX_LINE_LENGTH + 1);
      if (!mute) host.note(JSON.stringify({ tick: 0, plugin, log }));
    },
  };
}

/** Ends the instance. The worker records that first, so catching what this throws does not help. */
export function abort(host: HostCalls, message: string): never {
  const error = new Error(message);
  host.abort(message, readThrown(error).place);
  throw error;
}

/** `guest` is its index, or undefined for a built-in plugin. */
export function wrapHooks(
  original: Plugin,
  seed: number,
  running: Running,
  sizes: SizeWatch,
  guest?: number,
): Plugin {
  const { host, throwaway } = running;
  // A copy, so that a guest cannot become something other than what its manifest said.
  const plugin = { ...original };
  // Freezing visits each property, even of what is frozen already.
  let frozenPen: Pen | undefined;
  let ownGame: Game;

  function during<Who extends HookContext, State, Result>(
    hook: string,
    code: (context: Who, state: State, pen: Pen) => Result,
  ) {
    return (context: Who, state: State, pen?: Pen): Result => {
      const { tick } = running.context = context;
      if (tick !== running.tick) {
        running.tick = tick;
        host.progress();
      }
      sizes.onHook(tick);
      if (guest === undefined) return code.call(original, context, state, pen!);
      host.enter(guest, hook, tick);
      if (pen && pen !== frozenPen) frozenPen = Object.freeze(pen);
      let result: Result;
      try {
        result = code.call(original, context, state, pen!);
      } catch (error) {
        if (error instanceof ReferenceError) error.message = explainMissingGlobal(error.message);
        throw error;
      }
      host.leave();
      if (pen) running.checkFrame();
      return result;
    };
  }

  function prepare(game: Game): void {
    ownGame = game;
    const { on } = game;
    game.on = (event, handle, options) => {
      if (event === undefined || event === null) throw new Error(NO_EVENT);
      // Made now, so that it has this line. It fails the run only if the event comes.
      const mistake = typeof handle !== "function" &&
        new Error(describeHandler(event.name, handle));
      const wrapped = during(
        `on(${event.name})`,
        (_: Game, payload: Parameters<typeof handle>[0]) => {
          if (mistake) throw mistake;
          return handle(payload);
        },
      );
      try {
        on(event, (payload) => wrapped(game, payload), options);
      } catch (error) {
        // In init a name is let pass, and is never heard, so that plugins which ran still run.
        throw typeof event === "string" ? new Error(NAMED_EVENT) : error;
      }
    };
    if (guest !== undefined) {
      for (const method of ["log", "play", "emit"] as const) limitRate(host, game, method);
    }
    for (let index = 0; index < MAX_PLAYERS; index++) Object.freeze(game.input.player(index));
    Object.freeze(game.field);
    Object.freeze(game);
  }

  const { init, draw, state, save } = plugin;
  const wrappedInit = init && during("init", init);
  /** For `state` and `save`, which run before there is a `game`. */
  const early = (hook: string, code?: () => object) => {
    if (typeof code !== "function") return undefined;
    const wrapped = during(hook, () => code.call(original));
    return () => wrapped(earlyContext(host, seed, plugin.name, throwaway), undefined);
  };
  for (const hook of PLAIN_HOOKS) {
    const code = plugin[hook];
    if (code) Object.assign(plugin, { [hook]: during<Game, object, unknown>(hook, code) });
  }
  for (const hook of STATE_HOOKS) {
    const code: ((state: object) => unknown) | undefined = plugin[hook];
    if (typeof code !== "function") {
      // A guest from before these hooks may keep data of its own under their names.
      delete plugin[hook];
      continue;
    }
    const wrapped = during(hook, (_: Game, state: object) => code.call(original, state));
    Object.assign(plugin, { [hook]: (state: object) => wrapped(ownGame, state) });
  }
  return Object.freeze({
    ...plugin,
    draw: draw && during("draw", draw),
    state: early("state", state),
    save: early("save", save),
    init(game: Game, state: object) {
      prepare(game);
      const result = wrappedInit?.(game, state);
      sizes.add(plugin.name, state, guest !== undefined);
      return result;
    },
  });
}

/** A leaky bucket, which each call fills and each tick drains. */
function limitRate(host: HostCalls, game: Game, method: keyof typeof RATES): void {
  const rate = RATES[method];
  const call = game[method];
  let level = 0;
  let drainedAt = 0;
  Reflect.set(game, method, (...values: unknown[]) => {
    const now = game.tick + Math.round(game.sinceEnd / game.dt);
    // The bot goes back in time, which drains as much as going forward.
    level = Math.max(0, level - Math.abs(now - drainedAt) * rate.perTick) + 1;
    drainedAt = now;
    if (level > rate.burst) flooded(host, rate);
    Reflect.apply(call, game, values);
  });
}

function flooded(host: HostCalls, { what, burst, perTick }: typeof RATES.log): never {
  abort(host, `It made a flood of ${what}: over ${burst} at once, or over ${perTick} each tick.`);
}
