/** Lighthouse's scores on its own simulated phone, for the game and for the server's pages. */

import { join } from "node:path";
import { launchOptions } from "../browser/chromium.ts";
import { serve } from "../browser/site.ts";
import { sampleGallery } from "../site/server/sample-gallery.ts";
import { type Figure, median } from "./measurement.ts";
import { installed } from "./packages.ts";

const LEAST = { "performance": 98, "accessibility": 100, "best-practices": 100 };
const PAGES = ["", "about", "docs", "gallery"];
const RUNS = 5;
const ATTEMPTS = 3;

export async function lighthouse(): Promise<Figure[]> {
  await using gallery = await sampleGallery();
  await using cleanup = new AsyncDisposableStack();
  const { url } = cleanup.adopt(serve(gallery.app, "/", gallery.gallery), (site) => site.stop());
  const figures = [];
  for (const page of PAGES) {
    const reports = [];
    while (reports.length < RUNS) reports.push(await audit(url + page));
    for (const [category, atLeast] of Object.entries(LEAST)) {
      const ours = median(reports.map(({ categories }) => categories[category].score * 100));
      figures.push({ what: `Lighthouse, /${page}, ${category}`, ours, budget: { atLeast } });
    }
  }
  return figures;
}

async function audit(url: string, attempt = 1) {
  const { executablePath, args } = launchOptions({ whole: true });
  const flags = ["--headless", ...args.map((flag) => flag.replace(/=(.*)/, '="$1"'))];
  // Chromium refuses to start as root with its own sandbox on.
  if (Deno.uid() === 0) flags.push("--no-sandbox");
  const { success, stdout, stderr } = await new Deno.Command("node", {
    args: [
      join(installed("lighthouse", "12.2.3"), "lighthouse/cli/index.js"),
      url,
      ...["--quiet", "--output=json", "--no-enable-error-reporting"],
      `--only-categories=${Object.keys(LEAST)}`,
      `--chrome-flags=${flags.join(" ")}`,
    ],
    env: { CHROME_PATH: executablePath },
  }).output();
  if (success) return JSON.parse(new TextDecoder().decode(stdout));
  const complaint = new TextDecoder().decode(stderr);
  // Now and then Chromium's trace misses the start of the load, and there is no score to keep.
  if (complaint.includes("recording the trace") && attempt < ATTEMPTS) {
    return audit(url, attempt + 1);
  }
  throw new Error(complaint);
}
