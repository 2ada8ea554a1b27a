/** A plugin's failure, as plain data that can cross from a worker to its host. */
export interface Fault {
  readonly plugin: string;
  /** What was running: a hook, `draw`, or an event's handler, such as `on(Hit)`. */
  readonly hook: string;
  readonly tick: number;
  readonly message: string;
  /** `file:line` in the plugin's own source, or empty when the stack does not tell. */
  readonly place: string;
  /** A cosmetic plugin is switched off, and the run goes on. Any other fault ends the run. */
  readonly cosmetic: boolean;
}

/** The `message` and `place` of a fault, read from whatever was thrown. */
export function readThrown(thrown: unknown): Pick<Fault, "message" | "place"> {
  if (!(thrown instanceof Error)) return { message: String(thrown), place: "" };
  return { message: thrown.message, place: placeIn(thrown.stack?.replace(thrown.message, "")) };
}

/**
 * The engine throws on a plugin's behalf, so the line to blame is the first one outside it. In the
 * sandbox, the engine's modules are those under `dino/`.
 */
export function placeIn(stack = ""): string {
  const engine = /core\/(kernel\/|frame\/|context\.|run\.)|^dino\//;
  const frame = stack.match(/[^\s(@]+:\d+(?=:\d)/g)?.find((frame) => !engine.test(frame));
  return frame?.split("/").pop() ?? "";
}

/** One sentence that names the plugin, the hook and the line. */
export function describeFault({ plugin, hook, tick, message, place }: Fault): string {
  return `"${plugin}" failed in ${hook} at tick ${tick}${place && ` (${place})`}: ${message}`;
}

/** More of a value than a message repeats. It splits no emoji's halves, and needs no `Intl`. */
const OVERLONG = /^(.{40}).+/su;

/** Anyone's value, fit for a message: short, on one line, and in quotes if it is text. */
export function quote(value: unknown): string {
  return `${typeof value === "number" ? value : JSON.stringify(value)}`.replace(OVERLONG, "$1…");
}
