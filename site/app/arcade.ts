/** All that follows the first frame: the controls, the records, and keeping the app offline. */
import { loadStyles } from "./assets.ts";
import type { Booted } from "./boot/mod.ts";
import { play } from "./play/mod.ts";
import { createNotifier } from "./play/notice.ts";
import { openLocalStore } from "./storage/local.ts";
import { openSettings } from "./storage/settings.ts";

export async function openArcade(booted: Booted): Promise<void> {
  const { page, catalogue, game } = booted;
  const notify = createNotifier(page.notice);
  const store = openLocalStore(notify);
  const settings = openSettings(store);

  const query = new URLSearchParams(location.search);
  const seed = query.get("seed");
  const fixedSeed = /^\d{1,15}$/.test(seed ?? "") ? Number(seed) : undefined;
  if ((query.get("game") ?? game) !== game) notify(`There is no game "${query.get("game")}" here.`);
  if (seed && fixedSeed === undefined) notify(`The seed "${seed}" is not a whole number.`);

  const plugins = await Promise.all(catalogue.GAMES[game].map(catalogue.loadPlugin));
  await loadStyles("play.css");
  page.main.classList.toggle("swapped", settings.get("swapSides"));
  play(booted, store, notify, () => {
    const tuning = { [game]: plugins[0].presets?.[settings.get("presets")[game]]?.tuning ?? {} };
    return { plugins, tuning, seed: fixedSeed ?? Math.floor(Math.random() * 1e9) };
  });
  for (const part of page.main.querySelectorAll("[hidden]")) part.removeAttribute("hidden");
  page.main.classList.add("ready");

  const { keepOffline } = await import("./offline/mod.ts");
  keepOffline(page.shelf, notify);
}
