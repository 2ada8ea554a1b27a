/**
 * `deno task bench [NAME…]`: each budget's figure, beside a bare canvas measured in the same run.
 * Times are noisy, so a miss is reported and does not fail. The tests hold the byte budgets.
 */

import { cpus } from "node:os";
import type { App } from "../../site/build/app.ts";
import { type Rig, withRig } from "../browser/harness.ts";
import { serve } from "../browser/site.ts";
import { builtApp } from "../built-app.ts";
import { beatable } from "./beatable.ts";
import { bodies } from "./bodies.ts";
import { check } from "./check.ts";
import { bytes } from "./bytes.ts";
import { classroom, galleryCheck } from "./classroom.ts";
import { crates } from "./crates.ts";
import { BARE, buildScene } from "./engines.ts";
import { firstFrame } from "./first-frame.ts";
import { gallery } from "./gallery.ts";
import { guestFrames } from "./guest-frames.ts";
import { headless } from "./headless.ts";
import { idle } from "./idle.ts";
import { lighthouse } from "./lighthouse.ts";
import { challengeLink, links } from "./links.ts";
import { longFrames } from "./long-frames.ts";
import { type Figure, type Measurement, show, type Subject } from "./measurement.ts";
import { peers } from "./peers.ts";
import { physics } from "./physics.ts";
import { pressToPicture } from "./press-to-picture.ts";
import { sandbox } from "./sandbox.ts";
import { scale } from "./scale.ts";
import { largeState } from "./state.ts";
import { staticFile } from "./static.ts";
import { typeErrors } from "./type-errors.ts";
import { verification } from "./verification.ts";
import { workshop } from "./workshop.ts";

const MEASUREMENTS: Record<string, Measurement> = {
  "bytes": bytes,
  "links": () => [...links(), challengeLink()],
  "headless": headless,
  "sandbox": sandbox,
  "guest-frames": guestFrames,
  "physics": physics,
  "bodies": bodies,
  "crates": crates,
  "state": largeState,
  "verification": verification,
  "beatable": beatable,
  "check": check,
  "peers": peers,
  "first-frame": firstFrame,
  "long-frames": longFrames,
  "idle": idle,
  "press-to-picture": pressToPicture,
  "workshop": workshop,
  "type-errors": typeErrors,
  "scale": scale,
  "lighthouse": lighthouse,
  "static": staticFile,
  "gallery": gallery,
  "gallery-check": galleryCheck,
  "classroom": classroom,
};

const known = Object.keys(MEASUREMENTS);
const chosen = Deno.args.length > 0 ? Deno.args : known;
if (!chosen.every((name) => known.includes(name))) {
  console.error(`The measurements are ${known.join(", ")}.`);
  Deno.exit(2);
}

async function measure({ site, phone }: Rig): Promise<void> {
  const subject = (app: App, url: string): Subject => ({
    app,
    url,
    async withPage(deviceScaleFactor, use) {
      const { context, page } = await phone({
        orientation: "landscape",
        deviceScaleFactor,
        serviceWorkers: "allow",
        types: true,
      });
      return use(page).finally(() => context.close());
    },
  });
  await using sites = new AsyncDisposableStack();
  const host = (app: App) => subject(app, sites.adopt(serve(app), (site) => site.stop()).url);
  const ours = subject(await builtApp(), site.url);
  const subjects = { ours, bare: host(await buildScene(BARE)), host };

  console.log(`${cpus().length} × ${cpus()[0].model}, Deno ${Deno.version.deno}\n`);
  printRow("", "Ours", "Bare", "Ratio", "Budget", "");
  for (const name of chosen) (await MEASUREMENTS[name](subjects)).forEach(printFigure);
}

await withRig(measure, "/", { whole: true });

function printFigure(figure: Figure): void {
  const { what, ours, bare } = figure;
  const [budget, met] = judge(figure);
  const ratio = bare ? `${(ours / bare).toFixed(2)}×` : "";
  printRow(
    what,
    show(ours),
    bare === undefined ? "" : show(bare),
    ratio,
    budget,
    met ? "met" : "MISSED",
  );
}

function judge({ ours, bare = NaN, budget }: Figure): [budget: string, met: boolean] {
  if ("atMost" in budget) return [`≤ ${show(budget.atMost)}`, ours <= budget.atMost];
  if ("atLeast" in budget) return [`≥ ${show(budget.atLeast)}`, ours >= budget.atLeast];
  return [`≤ ${budget.timesBare}×`, ours <= bare * budget.timesBare];
}

function printRow(what: string, ...cells: string[]): void {
  console.log(what.padEnd(54) + cells.map((cell) => cell.padStart(11)).join(""));
}
