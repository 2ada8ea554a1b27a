/** Makes one plugin's `game` context, which calls the run's services on that plugin's behalf. */
import type { Assets } from "./frame/assets.ts";
import type { Effects } from "./frame/effects.ts";
import type { Game } from "./game.ts";
import type { Size } from "./kernel/boxes.ts";
import type { Events } from "./kernel/events.ts";
import type { InputService } from "./kernel/input.ts";
import type { Log } from "./kernel/log.ts";
import { nextRandom, type Stream } from "./kernel/random.ts";
import type { Scene } from "./kernel/scene.ts";
import type { Member, Schedule } from "./kernel/schedule.ts";
import type { Slot } from "./kernel/slots.ts";
import type { Subsystem } from "./kernel/subsystem.ts";
import { type Clock, TICK_SECONDS } from "./kernel/time.ts";
import type { Plugin } from "./plugin.ts";

const SHAKE_SECONDS = 0.3;

/** A plugin in a run. */
export interface PluginMember extends Member {
  readonly subsystem: Plugin;
  readonly stream: Stream;
  game: Game;
  state: object;
}

/** The parts of a run that contexts are made from. */
export interface Services {
  readonly field: Size;
  /** Those that the setup asks for, by plugin name. */
  readonly revisions: ReadonlyMap<string, number>;
  readonly clock: Clock;
  readonly log: Log;
  readonly events: Events<Member>;
  readonly assets: Assets;
  readonly effects: Effects;
  readonly input: InputService;
  readonly scene: Scene;
  readonly schedule: Schedule;
  /** What `random` draws from during `draw`. */
  readonly throwaway: Stream;
  /** In plugin order. */
  readonly plugins: ReadonlyMap<string, PluginMember>;
  /** What each slot holds. It is emptied whenever a plugin joins, leaves or fails. */
  readonly added: Map<string, Added>;
}

/** Rules must not see what cosmetic plugins add. */
interface Added {
  readonly byAll: unknown[];
  readonly byRules: unknown[];
}

export function createMember(
  plugin: Plugin,
  stream: Stream,
  makeState: () => object,
  services: Services,
): PluginMember {
  const { name, cosmetic = false } = plugin;
  const basics = { name, cosmetic, subsystem: plugin, rules: !cosmetic, active: false, makeState };
  const revision = services.revisions.get(name) ?? plugin.revision ?? 1;
  const game = createGame(basics, stream, revision, services);
  return Object.assign(basics, { stream, state: {}, game });
}

function createGame(
  me: Member & Pick<PluginMember, "subsystem">,
  stream: Stream,
  revision: number,
  services: Services,
): Game {
  const { field, clock, log, events, input, scene, schedule, throwaway, plugins } = services;
  const { assets, effects, added } = services;

  const waitsForModals = me.rules && !me.subsystem.modal;
  const sees = (other: PluginMember) => me.cosmetic || !other.cosmetic;

  function gather(slot: string): Added {
    const from = (members: PluginMember[]) =>
      members.flatMap(({ subsystem }) => subsystem.adds ?? [])
        .filter((addition) => addition.slot === slot).map(({ value }) => value);
    const all = [...plugins.values()].filter(({ dropped }) => !dropped);
    const found = { byAll: from(all), byRules: from(all.filter(({ rules }) => rules)) };
    added.set(slot, found);
    return found;
  }

  function notInDraw(method: string): void {
    if (schedule.hook === "draw") throw new Error(`Call game.${method} in update, not in draw.`);
  }

  function onlyInRules(method: string): void {
    notInDraw(method);
    if (me.cosmetic) throw new Error(`A cosmetic plugin cannot call game.${method}.`);
  }

  // States and slots are found by name, so their types cannot be checked: hence two casts.
  return {
    dt: TICK_SECONDS,
    field,
    revision,
    input: input.reader,
    get tick() {
      return waitsForModals ? clock.tick - clock.modalTicks : clock.tick;
    },
    get over() {
      return clock.over;
    },
    get waiting() {
      return !!clock.modal && clock.modal !== me.name;
    },
    get rules() {
      return [...plugins.values()].filter(({ rules }) => rules).map(({ name }) => name);
    },
    get sinceEnd() {
      return clock.epilogue * TICK_SECONDS;
    },

    use<State>(plugin: Subsystem<never, State>) {
      const name = plugin?.name;
      const other = plugins.get(name);
      if (other?.active && sees(other)) return other.state as State;
      if (!name) throw new Error("Give game.use the plugin that you import, not its name.");
      const reason = other && !sees(other) ? "it is cosmetic" : "list it in requires";
      throw new Error(`Cannot use "${name}": ${reason}.`);
    },
    added<Value>({ slot, cosmetic }: Slot<Value>) {
      const known = added.get(slot) ?? gather(slot);
      const seesAll = me.cosmetic || (cosmetic && schedule.hook === "draw");
      return (seesAll ? known.byAll : known.byRules) as Value[];
    },
    random: () => nextRandom(schedule.hook === "draw" ? throwaway : stream),

    spawn(list, fields) {
      notInDraw("spawn");
      return scene.spawn(me, list, fields);
    },
    remove(entity) {
      notInDraw("remove");
      scene.remove(me, entity);
    },

    emit({ name }, ...[payload]) {
      notInDraw("emit");
      events.emit(me, name, payload);
    },
    on({ name }, handle, { priority = 0 } = {}) {
      if (schedule.hook !== "init") throw new Error(`Call game.on(${name}) in init.`);
      events.on(name, { owner: me, hook: `on(${name})`, priority, handle });
    },

    play(sound, { pitch = 1, volume = 1 } = {}) {
      notInDraw("play");
      assets.play(sound, pitch, volume);
    },
    playSong(song, { loop = true } = {}) {
      notInDraw("playSong");
      effects.playSong(song, loop);
    },
    stopSong() {
      notInDraw("stopSong");
      effects.state.music = undefined;
    },
    burst(particles, x, y) {
      notInDraw("burst");
      effects.burst(particles, x, y);
    },
    shake(units, seconds = SHAKE_SECONDS) {
      notInDraw("shake");
      effects.shake(units, seconds);
    },
    scaleTime(factor) {
      onlyInRules("scaleTime");
      if (!(factor > 0)) throw new Error(`Cannot scale time by ${factor}. Use a number above 0.`);
      clock.timeScale *= factor;
    },
    log(...values) {
      const show = (value: unknown) => typeof value === "object" ? JSON.stringify(value) : value;
      log.write(me, values.map(show).map(String).join(" "));
    },
    section(name) {
      schedule.meter?.(me.name, name);
    },
    end() {
      onlyInRules("end");
      clock.ending = true;
    },
  };
}
