/** The `game` context: a plugin's interface to the engine. Each plugin in a run has its own. */
import type { Particles } from "./frame/particles.ts";
import type { Song } from "./frame/song.ts";
import type { Sound } from "./frame/sound.ts";
import type { Size } from "./kernel/boxes.ts";
import type { GameEvent } from "./kernel/events.ts";
import type { GameInput } from "./kernel/input.ts";
import type { Spawned } from "./kernel/scene.ts";
import type { Slot } from "./kernel/slots.ts";
import type { Subsystem } from "./kernel/subsystem.ts";

/** The first argument of each hook. `Name` is the actions that the plugin can see. */
export interface Game<Name extends string = string> {
  /**
   * The number of this tick: 0 during `init`, then 1, 2, 3. It stands still after the end, and for
   * rules that have no `modal` of their own, while another plugin is modal.
   */
  readonly tick: number;
  /** The length of a tick in seconds: always 1/60. */
  readonly dt: number;
  /** The size of the field. */
  readonly field: Size;
  /** Which revision of this plugin's rules to play: its latest, unless a replay asks for another. */
  readonly revision: number;
  /** Whether the run has ended. Only `draw` and cosmetic plugins go on after that. */
  readonly over: boolean;
  /** Whether another plugin is modal. Use it in `draw`, to keep your labels off a shop. */
  readonly waiting: boolean;
  /** Seconds since the run ended, from 0 up to 3. */
  readonly sinceEnd: number;
  /** What the players are doing in this tick. */
  readonly input: GameInput<Name>;
  /** The names of the run's plugins that are not cosmetic, in order. */
  readonly rules: readonly string[];

  /** Another plugin's live state, to read or to change. List that plugin in `requires`. */
  use<State>(plugin: Subsystem<never, State>): State;
  /** All that the run's plugins add to a slot, in plugin order. */
  added<Value>(slot: Slot<Value>): readonly Value[];
  /** A number in [0, 1) from this plugin's own seeded stream. In `draw` it shifts nothing. */
  random(): number;

  /** Adds a copy of `fields` to a list in someone's state, with a fresh `id`, and returns it. */
  spawn<Thing extends Spawned>(list: Thing[], fields: FieldsOf<Thing>): Thing;
  /** Takes an entity out of play at once, and out of its list after this hook. Safe in a loop. */
  remove(entity: Spawned): void;

  /** Queues an event. Handlers get it after this phase of the tick, and share the one payload. */
  emit<Payload>(event: GameEvent<Payload>, ...payload: PayloadArgument<Payload>): void;
  /** Listens for the rest of the run. Call it in `init`. A higher priority hears first. */
  on<Payload>(
    event: GameEvent<Payload>,
    handler: (payload: Payload) => void,
    options?: { readonly priority?: number },
  ): void;

  /** Plays a sound. `pitch` and `volume` multiply the sound's own. */
  play(sound: Sound, options?: { readonly pitch?: number; readonly volume?: number }): void;
  /** Plays a song in place of any other, and loops it unless told not to. One that is on goes on. */
  playSong(song: Song, options?: { readonly loop?: boolean }): void;
  /** Stops the song that is on. */
  stopSong(): void;
  /** Sets off a burst of particles at a place in the field. */
  burst(particles: Particles, x: number, y: number): void;
  /** Shakes the picture by some field units, fading over 0.3 s unless told. Shakes add up. */
  shake(units: number, seconds?: number): void;
  /** Asks for this tick to pass slower (below 1) or faster. All requests in a tick multiply. */
  scaleTime(factor: number): void;
  /** Writes a line to the log, tagged with this plugin and tick. */
  log(...values: unknown[]): void;
  /** Names the work from here to the next section or the hook's end, for the debug tools to time. */
  section(name: string): void;
  /** Ends the run after this tick. */
  end(): void;
}

/** A list that began as a bare `[]` takes any number fields, and so a copy of another entity. */
type FieldsOf<Thing> = string extends keyof Thing
  ? Readonly<Record<string, number | boolean | undefined>>
  : Omit<Thing, keyof Spawned>;

type PayloadArgument<Payload> = [Payload] extends [void] ? [] : [payload: NoInfer<Payload>];
