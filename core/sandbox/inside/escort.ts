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
import type { Hatch } from "../protocol.ts";
import type { Voice } from "./globals.ts";
import type { SizeWatch } from "./state-size.ts";

const PLAIN_HOOKS = ["preUpdate", "update", "postUpdate", "shutdown", "warning"] as const;

/** What the escorts of one instance share. */
export interface Running {
  readonly hatch: Hatch;
  voice: Voice;
  tick: number;
  /** The plugins being made are for a throwaway run, whose log nobody hears. */
  rehearsing: boolean;
  /** Throws if the frame that is being drawn is full. */
  checkFrame(): void;
}

/** For code that runs before its plugin has a `game`: the top of a file, and `state`. */
export function earlyVoice(hatch: Hatch, seed: number, plugin: string, mute: boolean): Voice {
  const stream = createStream(seed, `before ${plugin}`);
  let lines = 0;
  return {
    tick: 0,
    random: () => nextRandom(stream),
    log(...values) {
      if (++lines > RATES.log.burst) flooded(hatch, RATES.log);
      // One past the limit, so that the host knows to cut it, between whole characters.
      const log = values.map(String).join(" ").slice(0, MAX_LINE_LENGTH + 1);
      if (!mute) hatch.note(JSON.stringify({ tick: 0, plugin, log }));
    },
  };
}

/** Ends the instance. The verdict is kept outside, so it is no use to catch what this throws. */
export function breach(hatch: Hatch, message: string): never {
  const error = new Error(message);
  hatch.breach(message, readThrown(error).place);
  throw error;
}

/** `guest` is its index, or undefined for a built-in plugin. */
export function escort(
  original: Plugin,
  seed: number,
  running: Running,
  sizes: SizeWatch,
  guest?: number,
): Plugin {
  const { hatch, rehearsing } = running;
  // A copy, so that a guest cannot become something other than what its manifest said.
  const plugin = { ...original };
  // Freezing visits each property, even of what is frozen already.
  let frozenPen: Pen | undefined;

  function during<Who extends Voice, State, Result>(
    hook: string,
    code: (voice: Who, state: State, pen: Pen) => Result,
  ) {
    return (voice: Who, state: State, pen?: Pen): Result => {
      const { tick } = running.voice = voice;
      if (tick !== running.tick) {
        running.tick = tick;
        hatch.progress();
      }
      sizes.onHook(tick);
      if (guest === undefined) return code.call(original, voice, state, pen!);
      hatch.enter(guest, hook, tick);
      if (pen && pen !== frozenPen) frozenPen = Object.freeze(pen);
      const result = code.call(original, voice, state, pen!);
      hatch.settle();
      if (pen) running.checkFrame();
      return result;
    };
  }

  function prepare(game: Game): void {
    const { on } = game;
    game.on = (event, handle, options) => {
      const escorted = during(
        `on(${event.name})`,
        (_: Game, payload: Parameters<typeof handle>[0]) => handle(payload),
      );
      on(event, (payload) => escorted(game, payload), options);
    };
    if (guest !== undefined) {
      for (const method of ["log", "play", "emit"] as const) ration(hatch, game, method);
    }
    for (let index = 0; index < MAX_PLAYERS; index++) Object.freeze(game.input.player(index));
    Object.freeze(game.field);
    Object.freeze(game);
  }

  const { init, draw, state } = plugin;
  const escortedInit = init && during("init", init);
  const escortedState = state && during("state", () => state.call(original));
  for (const hook of PLAIN_HOOKS) {
    const code = plugin[hook];
    if (code) Object.assign(plugin, { [hook]: during<Game, object, unknown>(hook, code) });
  }
  return Object.freeze({
    ...plugin,
    draw: draw && during("draw", draw),
    state: escortedState &&
      (() => escortedState(earlyVoice(hatch, seed, plugin.name, rehearsing), undefined)),
    init(game: Game, state: object) {
      prepare(game);
      const result = escortedInit?.(game, state);
      sizes.add(plugin.name, state);
      return result;
    },
  });
}

/** A leaky bucket, which each call fills and each tick drains. */
function ration(hatch: Hatch, game: Game, method: keyof typeof RATES): void {
  const rate = RATES[method];
  const call = game[method];
  let level = 0;
  let drainedAt = 0;
  Reflect.set(game, method, (...values: unknown[]) => {
    const now = game.tick + Math.round(game.sinceEnd / game.dt);
    // The bot goes back in time, which drains as much as going forward.
    level = Math.max(0, level - Math.abs(now - drainedAt) * rate.perTick) + 1;
    drainedAt = now;
    if (level > rate.burst) flooded(hatch, rate);
    Reflect.apply(call, game, values);
  });
}

function flooded(hatch: Hatch, { what, burst, perTick }: typeof RATES.log): never {
  breach(hatch, `It made a flood of ${what}: over ${burst} at once, or over ${perTick} each tick.`);
}
