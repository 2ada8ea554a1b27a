/**
 * A run in the sandbox, as a stage sees it. Calls wait in a queue, and cross as one batch whenever
 * the worker is free. The inputs are kept, since recovering from a violation is running them again.
 */
import type { Frame } from "../../frame/frame.ts";
import type { Fault } from "../../kernel/fault.ts";
import type { Input } from "../../kernel/input.ts";
import { changesIn } from "../../replay/tracks.ts";
import { type Answer, IN_STATE, type InnerCall, type Violation } from "../protocol.ts";
import { isGuestError, type SandboxedRun } from "../sandbox.ts";
import type { SandboxSetup, SandboxWatchers } from "../sandbox.ts";
import { messageOf } from "./guests.ts";
import { ViolationError } from "./instance.ts";
import { launch, without } from "./launch.ts";
import { createPace } from "./pace.ts";
import { createPictures } from "./pictures.ts";
import type { WorkerPool } from "./load.ts";
import { DEBUG_TOTALS, INPUTS, INSPECTION, read, SAVES, SUMMARY } from "./schemas.ts";

/** Of the draws in one batch, only the last few are really drawn. The rest repeat a picture. */
const MAX_DRAWS = 8;
/** Steps in one call, whose inputs must fit in the sandbox's memory. */
const MAX_STEPS = 2000;

interface Request {
  readonly call: InnerCall;
  /** Gets no answer if the call was never made. */
  onAnswer?(answer?: Answer): void;
}

export async function startSandboxedRun(
  pool: WorkerPool,
  setup: SandboxSetup,
  watchers: SandboxWatchers,
): Promise<SandboxedRun> {
  const pictures = createPictures();
  /** The inputs that the worker has played. */
  let played: Input[] = [];
  const queue: Request[] = [];
  let pace = createPace();
  let fault: Fault | undefined;
  let lastSummary = { tick: 0, over: true, score: 0, hash: "" };
  let [draining, closed] = [false, false];
  /** How many steps came before the bot's first. */
  let botAfter = Infinity;
  let steps = 0;
  /** Logs and faults up to this tick were reported before the restart. */
  let reportedUntil = -1;

  const relay: SandboxWatchers = {
    onLog: (line) => line.tick > reportedUntil && watchers.onLog?.(line),
    onFault: (reported) =>
      (!reported.cosmetic || reported.tick > reportedUntil) && reportFault(reported),
  };
  let live = await launch(pool, setup, relay);
  /** False once the instance has been discarded, until another has caught up. */
  let alive = true;
  let restartable = true;
  /** The violation after which the run was over. One more instance may be asked where it stood. */
  let lastViolation: Fault | undefined;

  function reportFault(reported: Fault): void {
    if (fault) return;
    if (!reported.cosmetic) fault = reported;
    watchers.onFault?.(reported);
  }

  function request(call: InnerCall, onAnswer?: Request["onAnswer"]): void {
    queue.push({ call, onAnswer });
    if (!draining) queueMicrotask(drain);
    draining = true;
  }

  async function drain(): Promise<void> {
    while (queue.length) {
      const batch = queue.splice(0);
      const answers = await perform(batch);
      for (const each of batch) {
        // What a host's callback throws is the host's error, and must not stop the queue.
        try {
          each.onAnswer?.(answers.get(each));
        } catch (error) {
          reportError(error);
        }
      }
    }
    draining = false;
  }

  /**
   * Each retry follows a violation that either took a cosmetic guest out or was the last, so a run
   * is restarted at most once for each cosmetic guest, and once more.
   */
  async function perform(batch: readonly Request[]): Promise<Map<Request, Answer>> {
    while (restartable) {
      const wanted = stillNeeded(batch);
      if (!wanted.length) break;
      try {
        if (!alive) await restart();
        const calls = wanted.map(({ call }) => asSent(call, wanted));
        const reply = await live.instance.send(calls);
        const inputs = wanted.flatMap(({ call }, index) =>
          call.op === "step" ? botsInputs(reply.answers[index]) ?? call.inputs : []
        );
        for (const input of inputs) played.push(input);
        const draws = calls.filter(({ op }) => op === "draw").length;
        const message = pace.measure(reply, inputs.length, draws);
        // The bot's thinking is in its ticks, and is not the guest's fault.
        if (message && played.length <= botAfter && reply.busiest >= 0) {
          const [guest, tick] = [reply.busiest, played.length + 1];
          recover({ guest, hook: "its code", tick, message, place: "", limit: "pace" });
        }
        return new Map(wanted.map((each, index) => [each, reply.answers[index]]));
      } catch (error) {
        if (closed || lastViolation) restartable = false;
        else if (error instanceof ViolationError) recover(error.violation, inputsOf(wanted));
        else giveUp(error);
      }
    }
    return new Map();
  }

  function asSent(call: InnerCall, batch: readonly Request[]): InnerCall {
    if (call.op === "useBot") return botHandover(batch);
    return call.op === "summary" && lastViolation?.hook === IN_STATE ? { op: "result" } : call;
  }

  /** Tells the bot all that was played before it, some of which may be in the same batch. */
  function botHandover(batch: readonly Request[] = []): InnerCall {
    return { op: "useBot", changes: changesIn(played.concat(inputsOf(batch)).slice(0, botAfter)) };
  }

  function stillNeeded(batch: readonly Request[]): Request[] {
    const skipped = new Set(batch.filter(({ call }) => call.op === "draw").slice(0, -MAX_DRAWS));
    return batch.filter((each) => {
      const { op } = each.call;
      if (op === "summary") return true;
      if (op === "inspect" || op === "saves") return lastViolation?.hook !== IN_STATE;
      return op === "close" ? alive : !fault && !skipped.has(each);
    });
  }

  /** `attempted` are the inputs of the batch that failed. */
  function recover(violation: Violation, attempted: readonly Input[] = []): void {
    const reported = live.loaded.blame(violation, played.length + Math.min(1, attempted.length));
    live.instance.close();
    alive = false;
    pace = createPace();
    reportedUntil = Math.max(reportedUntil, reported.tick);
    if (reported.cosmetic) {
      live = { ...live, chosen: without(reported.plugin, live.chosen, live.loaded) };
    } else if (fault) played = played.concat(attempted).slice(0, fault.tick);
    else played = played.concat(attempted).slice(0, Math.max(0, reported.tick - 1));
    reportFault(reported);
    if (fault) lastViolation = reported;
  }

  function giveUp(error: unknown): void {
    const violation = {
      guest: -1,
      hook: "its code",
      tick: -1,
      message: messageOf(error),
      place: "",
    };
    reportFault(isGuestError(error) ? error.fault : live.loaded.blame(violation, played.length));
    restartable = false;
  }

  async function restart(): Promise<void> {
    live = await launch(pool, live.chosen, relay);
    pictures.renumber();
    // What the bot chose in the batch that failed never reached the host, so it chooses again.
    const calls = stepsOf(played.slice(0, botAfter));
    if (played.length >= botAfter) calls.push(botHandover(), ...stepsOf(played.slice(botAfter)));
    await live.instance.send(calls);
    alive = true;
  }

  function frameFrom(answer?: Answer): Frame {
    try {
      // The frame of a run that has failed is blank, or half drawn.
      if (answer && !(fault && JSON.parse(answer.json).still)) return pictures.accept(answer);
    } catch (error) {
      const guest = live.instance.lastGuest;
      const tick = played.length + 1;
      if (alive) recover({ guest, hook: "draw", tick, message: messageOf(error), place: "" });
    }
    return { ...pictures.repeat(), ...(fault || closed) && { over: true, still: true } };
  }

  function swapCosmetics(left: readonly string[], joined: readonly string[]): void {
    request({ op: "swapCosmetics", left, joined }, () => {
      // An instance that takes over after a violation must have them too.
      const { chosen } = live;
      const kept = chosen.plugins.filter((plugin) => !left.some((name) => name === plugin));
      live = { ...live, chosen: { ...chosen, plugins: [...kept, ...joined] } };
    });
  }

  const ask = (call: InnerCall) =>
    new Promise<unknown>((resolve) => request(call, (it) => resolve(it && JSON.parse(it.json))));

  return {
    plan: live.plan,
    warnings: live.warnings,
    manifests: live.loaded.manifests,
    get played() {
      return played;
    },
    step(input) {
      steps++;
      const last = queue.at(-1)?.call;
      if (last?.op === "step" && last.inputs.length < MAX_STEPS) last.inputs.push(input);
      else if (!closed && !fault) request({ op: "step", inputs: [input] });
    },
    draw(view, _spare, deliver) {
      // The spare frame may still be on screen when the answer comes, so it is left alone.
      request({ op: "draw", view }, (answer) => deliver(frameFrom(answer)));
    },
    tickMs: () => pace.tickMs,
    useBot() {
      if (botAfter < Infinity) return;
      botAfter = steps;
      request({ op: "useBot", changes: [] });
    },
    swapCosmetics,
    recast: swapCosmetics,
    async summary() {
      const answer = await ask({ op: "summary" });
      if (answer) lastSummary = read(SUMMARY, answer);
      return { ...lastSummary, over: lastSummary.over || !!fault };
    },
    async inspect(maxItems) {
      return read(
        INSPECTION,
        await ask({ op: "inspect", maxItems }) ?? { tick: played.length, state: {}, events: [] },
      );
    },
    saves: async () => read(SAVES, await ask({ op: "saves" }) ?? {}),
    async examine(options) {
      if (closed) return;
      const answer = await new Promise<Answer | undefined>((resolve) =>
        request({ op: "examine", options }, resolve)
      );
      return answer?.spentMs &&
        { ...read(DEBUG_TOTALS, JSON.parse(answer.json)), spentMs: answer.spentMs };
    },
    close() {
      if (closed) return;
      closed = true;
      request({ op: "close" }, () => {
        restartable = false;
        live.instance.close();
      });
    },
  };
}

function stepsOf(inputs: readonly Input[]): InnerCall[] {
  const calls: InnerCall[] = [];
  for (let at = 0; at < inputs.length; at += MAX_STEPS) {
    calls.push({ op: "step", inputs: inputs.slice(at, at + MAX_STEPS) });
  }
  return calls;
}

function botsInputs({ json }: Answer): Input[] | undefined {
  return json === "null" ? undefined : read(INPUTS, JSON.parse(json));
}

function inputsOf(requests: readonly Request[]): Input[] {
  return requests.flatMap(({ call }) => call.op === "step" ? call.inputs : []);
}
