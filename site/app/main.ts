/** The app's entry. The build puts this, and all that it imports, inside the page itself. */
import { GAMES, loadPlugin } from "../../plugins/mod.ts";
import { play } from "./play/mod.ts";
import { createNotifier } from "./play/notice.ts";
import { findPage } from "./play/page.ts";
import { openLocalStore } from "./storage/local.ts";
import { openSettings } from "./storage/settings.ts";

const page = findPage();
const notify = createNotifier(page.notice);
const store = openLocalStore(notify);
const settings = openSettings(store);
const query = new URLSearchParams(location.search);

const [frontGame] = Object.keys(GAMES);
const game = query.get("game") ?? frontGame;
const seed = query.get("seed");
const knownGame = Object.hasOwn(GAMES, game);
const fixedSeed = /^\d{1,15}$/.test(seed ?? "") ? Number(seed) : undefined;
if (!knownGame) notify(`There is no game "${game}" here.`);
if (seed && fixedSeed === undefined) notify(`The seed "${seed}" is not a whole number.`);

const plugins = await Promise.all(GAMES[knownGame ? game : frontGame].map(loadPlugin));
page.main.classList.toggle("swapped", settings.get("swapSides"));
play(page, store, notify, () => {
  const [{ name, presets }] = plugins;
  const tuning = { [name]: presets?.[settings.get("presets")[name]]?.tuning ?? {} };
  return { plugins, tuning, seed: fixedSeed ?? Math.floor(Math.random() * 1e9) };
});

const { keepOffline } = await import("./offline/mod.ts");
keepOffline(page.shelf, notify);
