import { createFrame, type Frame, plainView } from "../../../core/frame/frame.ts";
import type { Fault } from "../../../core/kernel/fault.ts";
import type { Guest, Sandbox, SandboxedRun } from "../../../core/sandbox/mod.ts";
import { openSandbox } from "../../../site/cli/sandbox.ts";

export const VIEW = plainView(844, 390);

export function sandboxTest(name: string, test: (sandbox: Sandbox) => Promise<void>) {
  // The bundler's process outlives any one test.
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const sandbox = openSandbox();
    await test(sandbox).finally(sandbox.close);
  });
}

/** A guest whose `top` is on line 2, and whose `body` is on line 4. */
export function guest(name: string, body = "", top = ""): Guest {
  const lines = [
    'import { defineEvent, definePlugin, defineSound, defineSprite, skin } from "dino";',
    top,
    `export default definePlugin({ name: "${name}",`,
    body,
    "});",
  ];
  return { file: `${name}.ts`, source: lines.join("\n") };
}

export function draw(run: SandboxedRun): Promise<Frame> {
  return new Promise((deliver) => run.draw(VIEW, createFrame(), deliver));
}

/** Plays the runner with these guests, a frame to each tick. */
export async function play(sandbox: Sandbox, guests: (Guest | string)[], ticks = 10) {
  const faults: Fault[] = [];
  const logs: string[] = [];
  const run = await sandbox.start({ plugins: ["runner", ...guests], seed: 1 }, {
    onFault: (fault) => faults.push(fault),
    onLog: ({ log }) => logs.push(log),
  });
  const frames = [await draw(run)];
  while (frames.length <= ticks) {
    run.step([]);
    frames.push(await draw(run));
  }
  return { run, faults, logs, frames, last: frames.at(-1)! };
}
