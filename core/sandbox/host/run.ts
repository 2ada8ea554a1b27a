/**
 * A run in the sandbox, as a stage sees it. Calls wait in a queue, and cross as one batch whenever
 * the worker is free. The inputs are kept, since recovering from a breach is running them again.
 */
import type { Frame } from "../../frame/frame.ts";
import type { Fault } from "../../kernel/fault.ts";
import type { Input } from "../../kernel/input.ts";
import { TICK_SECONDS } from "../../kernel/time.ts";
import { changesIn } from "../../replay/tracks.ts";
import { MAX_BACKLOG_TICKS } from "../limits.ts";
import { type Answer, type Breach, IN_STATE, type InnerCall, type Reply } from "../protocol.ts";
import { isGuestError, type SandboxedRun } from "../sandbox.ts";
import type { SandboxSetup, SandboxWatchers } from "../sandbox.ts";
import { messageOf } from "./cast.ts";
import { Breached } from "./instance.ts";
import { launch, without } from "./launch.ts";
import { createPictures } from "./pictures.ts";
import type { Supply } from "./session.ts";
import { FINDINGS, INPUTS, INSPECTION, read, SUMMARY } from "./shapes.ts";

/** Of the draws in one batch, only the last few are really drawn. The rest repeat a picture. */
const MAX_DRAWS = 8;
/** Steps in one call, whose inputs must fit in the sandbox's memory. */
const MAX_STEPS = 2000;
/** Fewer slow batches in a row than this may be the machine's doing. */
const SLOW_BATCHES = 3;
/** A slow run gets this many calls at a time, so that it is judged before it is far behind. */
const SLOW_BATCH_CALLS = 2;

const TOO_SLOW = "It is too slow: its ticks take longer than 1/60 s, and the game cannot keep up.";

interface Request {
  readonly call: InnerCall;
  /** Gets no answer if the call was never made. */
  settle?(answer?: Answer): void;
}

export async function startSandboxedRun(
  supply: Supply,
  setup: SandboxSetup,
  watchers: SandboxWatchers,
): Promise<SandboxedRun> {
  const pictures = createPictures();
  /** The inputs that the worker has played. */
  let played: Input[] = [];
  const queue: Request[] = [];
  let slowBatches = 0;
  let fault: Fault | undefined;
  let lastSummary = { tick: 0, over: true, score: 0, hash: "" };
  let [pumping, closed] = [false, false];
  /** How many steps came before the bot's first. */
  let botAfter = Infinity;
  let steps = 0;
  /** What happened up to this tick has been told once already. */
  let retoldUntil = -1;

  const relay: SandboxWatchers = {
    onLog: (line) => line.tick > retoldUntil && watchers.onLog?.(line),
    onFault: (news) => (!news.cosmetic || news.tick > retoldUntil) && tell(news),
  };
  let live = await launch(supply, setup, relay);
  /** False once the instance has been discarded, until another has caught up. */
  let alive = true;
  let revivable = true;
  /** The breach after which the run was over. One more instance may be asked where it stood. */
  let lastBreach: Fault | undefined;

  function tell(news: Fault): void {
    if (fault) return;
    if (!news.cosmetic) fault = news;
    watchers.onFault?.(news);
  }

  function request(call: InnerCall, settle?: Request["settle"]): void {
    queue.push({ call, settle });
    if (!pumping) queueMicrotask(pump);
    pumping = true;
  }

  async function pump(): Promise<void> {
    while (queue.length) {
      const batch = queue.splice(0, slowBatches && !fault ? SLOW_BATCH_CALLS : queue.length);
      const answers = await perform(batch);
      for (const each of batch) {
        // What a host's callback throws is the host's error, and must not stop the queue.
        try {
          each.settle?.(answers.get(each));
        } catch (error) {
          reportError(error);
        }
      }
    }
    pumping = false;
  }

  /**
   * Each retry follows a breach that either took a cosmetic guest out or was the last, so a run is
   * revived at most once for each cosmetic guest, and once more.
   */
  async function perform(batch: readonly Request[]): Promise<Map<Request, Answer>> {
    while (revivable) {
      const wanted = worthAsking(batch);
      if (!wanted.length) break;
      try {
        if (!alive) await revive();
        const calls = wanted.map(({ call }) => asSent(call, wanted));
        const reply = await live.instance.send(calls);
        const inputs = wanted.flatMap(({ call }, index) =>
          call.op === "step" ? botsInputs(reply.answers[index]) ?? call.inputs : []
        );
        for (const input of inputs) played.push(input);
        if (isFallingBehind(inputs.length, reply)) {
          const tick = played.length + 1;
          recover({
            guest: reply.busiest,
            hook: "its code",
            tick,
            message: TOO_SLOW,
            place: "",
            limit: "pace",
          });
        }
        return new Map(wanted.map((each, index) => [each, reply.answers[index]]));
      } catch (error) {
        if (closed || lastBreach) revivable = false;
        else if (error instanceof Breached) recover(error.breach, inputsOf(wanted));
        else giveUp(error);
      }
    }
    return new Map();
  }

  function asSent(call: InnerCall, batch: readonly Request[]): InnerCall {
    if (call.op === "useBot") return handOver(batch);
    return call.op === "summary" && lastBreach?.hook === IN_STATE ? { op: "result" } : call;
  }

  /** Tells the bot all that was played before it, some of which may be in the same batch. */
  function handOver(batch: readonly Request[] = []): InnerCall {
    return { op: "useBot", changes: changesIn(played.concat(inputsOf(batch)).slice(0, botAfter)) };
  }

  function worthAsking(batch: readonly Request[]): Request[] {
    const skipped = new Set(batch.filter(({ call }) => call.op === "draw").slice(0, -MAX_DRAWS));
    return batch.filter((each) => {
      const { op } = each.call;
      if (op === "summary") return true;
      if (op === "inspect") return lastBreach?.hook !== IN_STATE;
      return op === "close" ? alive : !fault && !skipped.has(each);
    });
  }

  /** Only a screen sets a pace. Without draws, steps may come as far ahead as they like. */
  function isFallingBehind(ticks: number, { stepMs, busiest }: Reply): boolean {
    if (!ticks || played.length > botAfter || busiest < 0) return false;
    slowBatches = stepMs > ticks * TICK_SECONDS * 1000 ? slowBatches + 1 : 0;
    return slowBatches >= SLOW_BATCHES && queue.some(({ call }) => call.op === "draw") &&
      inputsOf(queue).length > MAX_BACKLOG_TICKS;
  }

  /** `attempted` are the inputs of the batch that failed. */
  function recover(breach: Breach, attempted: readonly Input[] = []): void {
    const news = live.cast.blame(breach, played.length + Math.min(1, attempted.length));
    live.instance.close();
    alive = false;
    slowBatches = 0;
    retoldUntil = Math.max(retoldUntil, news.tick);
    if (news.cosmetic) live = { ...live, chosen: without(news.plugin, live.chosen, live.cast) };
    else if (fault) played = played.concat(attempted).slice(0, fault.tick);
    else played = played.concat(attempted).slice(0, Math.max(0, news.tick - 1));
    tell(news);
    if (fault) lastBreach = news;
  }

  function giveUp(error: unknown): void {
    const breach = { guest: -1, hook: "its code", tick: -1, message: messageOf(error), place: "" };
    tell(isGuestError(error) ? error.fault : live.cast.blame(breach, played.length));
    revivable = false;
  }

  async function revive(): Promise<void> {
    live = await launch(supply, live.chosen, relay);
    pictures.renumber();
    // What the bot chose in the batch that failed was never heard, so it has to choose again.
    const calls = stepsOf(played.slice(0, botAfter));
    if (played.length >= botAfter) calls.push(handOver(), ...stepsOf(played.slice(botAfter)));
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

  const ask = (op: "summary" | "inspect") =>
    new Promise<unknown>((resolve) => request({ op }, (it) => resolve(it && JSON.parse(it.json))));

  return {
    plan: live.plan,
    warnings: live.warnings,
    manifests: live.cast.manifests,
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
    useBot() {
      if (botAfter < Infinity) return;
      botAfter = steps;
      request({ op: "useBot", changes: [] });
    },
    swapCosmetics(left, joined) {
      request({ op: "swapCosmetics", left, joined }, () => {
        // An instance that takes over after a breach must have them too.
        const { chosen } = live;
        const kept = chosen.plugins.filter((plugin) => !left.some((name) => name === plugin));
        live = { ...live, chosen: { ...chosen, plugins: [...kept, ...joined] } };
      });
    },
    async summary() {
      const answer = await ask("summary");
      if (answer) lastSummary = read(SUMMARY, answer);
      return { ...lastSummary, over: lastSummary.over || !!fault };
    },
    async inspect() {
      return read(
        INSPECTION,
        await ask("inspect") ?? { tick: played.length, state: {}, events: [] },
      );
    },
    async examine(wish) {
      if (closed) return;
      const answer = await new Promise<Answer | undefined>((settle) =>
        request({ op: "examine", wish }, settle)
      );
      return answer?.spentMs &&
        { ...read(FINDINGS, JSON.parse(answer.json)), spentMs: answer.spentMs };
    },
    close() {
      if (closed) return;
      closed = true;
      request({ op: "close" }, () => {
        revivable = false;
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
