/** Reads the saves out of a run, and makes a fault of one that could not be stored. */
import type { PluginMember } from "./context.ts";
import { hasSave } from "./guest.ts";
import { quote } from "./kernel/fault.ts";
import { isRecord, type Save, type Saves } from "./kernel/save.ts";
import { TICKS_PER_SECOND } from "./kernel/time.ts";
import type { Run } from "./run.ts";

export type { Save, Saves };

const KB = 1024;
/** For one plugin, as JSON in UTF-8. */
export const MAX_SAVE_BYTES = 64 * KB;
const MAX_SAVE_DEPTH = 32;
/** The `hook` of a fault that a plugin's save caused. */
const IN_SAVE = "its save";

/** Why a value cannot be stored as a save, in a sentence or two. Nothing, if it can. */
export function saveProblem(save: unknown): string | undefined {
  if (!isRecord(save)) return `A save must be an object such as { coins: 0 }, not ${kindOf(save)}.`;
  const unfit = findUnfit(save, []);
  if (unfit) return `state.save${unfit}`;
  const bytes = utf8Length(JSON.stringify(save));
  if (bytes <= MAX_SAVE_BYTES) return undefined;
  const size = `${Math.ceil(bytes / KB * 10) / 10} KB (${bytes} bytes)`;
  return `The save is ${size}, and the limit is ${MAX_SAVE_BYTES / KB} KB.`;
}

export function isSave(value: unknown): value is Save {
  return !saveProblem(value);
}

/** The path to the first thing that JSON would lose or change, and what is wrong with it. */
function findUnfit(value: unknown, parents: unknown[]): string | undefined {
  const type = typeof value;
  if (value === null || type === "string" || type === "boolean" || Number.isFinite(value)) return;
  const isList = Array.isArray(value);
  if (!isList && !isRecord(value)) {
    return ` is ${kindOf(value)}. A save holds only ordinary numbers, text, true, false, null, ` +
      "lists and plain objects.";
  }
  if (parents.includes(value)) return " contains itself.";
  if (parents.length >= MAX_SAVE_DEPTH) return ` is nested over ${MAX_SAVE_DEPTH} deep.`;
  const inner = [...parents, value];
  for (const [key, item] of isList ? value.entries() : Object.entries(value)) {
    // JSON leaves such a key out, which reads back the same.
    if (item === undefined && !isList) continue;
    const unfit = findUnfit(item, inner);
    if (unfit) return (/^[a-z]\w{0,39}$/i.test(`${key}`) ? `.${key}` : `[${quote(key)}]`) + unfit;
  }
}

function kindOf(value: unknown): string {
  if (typeof value === "string") return "text";
  if (Array.isArray(value)) return "a list";
  if (!value || typeof value === "number" || value === true) return String(value);
  if (typeof value !== "object") return `a ${typeof value}`;
  return `an object of the class ${value.constructor?.name ?? "null"}`;
}

/** The sandbox has no `TextEncoder`. Each escape that this makes stands for one byte. */
function utf8Length(json: string): number {
  return json.replace(/[^ -~]+/g, (run) => "x".repeat(encodeURI(run).length / 3)).length;
}

function saveOf({ state }: PluginMember): unknown {
  return "save" in state ? state.save : undefined;
}

function savers({ services }: Run): PluginMember[] {
  return [...services.plugins.values()].filter(({ subsystem }) => hasSave(subsystem));
}

/** A copy of each save as it stands. One that cannot be stored is left out, so the last good one stays. */
export function savesOf(run: Run): Saves {
  const fit = savers(run).map((member) => [member.name, saveOf(member)]).filter(([, save]) =>
    isSave(save)
  );
  return JSON.parse(JSON.stringify(Object.fromEntries(fit)));
}

/**
 * Makes a run check its saves at the start, once a second, at its end and when it is closed. The
 * ticks are fixed, so that a replay fails where its run did, whenever a host happened to read them.
 */
export function checkingSaves(run: Run): Run {
  const { step, close, services: { schedule } } = run;

  function check(): void {
    for (const member of savers(run)) {
      schedule.call(member, IN_SAVE, () => {
        const problem = saveProblem(saveOf(member));
        // No line of the plugin is running, so the stack has none to blame.
        if (problem) throw Object.assign(new Error(problem), { stack: "" });
      });
    }
  }

  run.step = (input) => {
    const wasOver = run.over;
    step(input);
    if (!wasOver && (run.over || run.tick % TICKS_PER_SECOND === 0)) check();
  };
  run.close = () => {
    check();
    close();
  };
  check();
  return run;
}
