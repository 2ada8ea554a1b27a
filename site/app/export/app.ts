/** An exported game's state, from the data in its page. It fetches nothing. */
import { toByteArray } from "base64-js";
import { signal } from "@preact/signals";
import { createSandbox, readSandboxFiles } from "../../../core/sandbox/mod.ts";
import type { ExportedData } from "../../formats/mod.ts";
import { chooseLanguage, ENGLISH, language } from "../../languages/mod.ts";
import { describeGuests, dropUnfitTuning, mixOfPayload, resolveMix } from "../../session/mod.ts";
import {
  createKeyLabels,
  createNotices,
  linkToDraft,
  messageOf,
  openLocalStore,
  openSettings,
  type PlayApp,
  type Playing,
  readSeed,
} from "../state/mod.ts";

/** All files on a disk may share one storage, and so may all games on a site. */
const STORAGE_PREFIX = "dino-arcade-export/";

export async function openExportedApp(data: ExportedData): Promise<PlayApp> {
  const { id, payload, languages, sandboxFiles } = data;
  const tag = chooseLanguage(navigator.languages, [ENGLISH.tag, ...Object.keys(languages)]);
  language.value = languages[tag] ?? ENGLISH;
  document.documentElement.lang = tag;

  const notices = createNotices();
  const report = (error: unknown) => notices.show({ kind: "problem", text: messageOf(error) });
  const store = openLocalStore(notices, `${STORAGE_PREFIX}${encodeURIComponent(id)}/`);
  const read = (name: string) => Promise.resolve(toByteArray(sandboxFiles[name]).slice());
  // Chromium starts no module worker for a page from a disk.
  const sandbox = createSandbox(() => readSandboxFiles(read), { workerType: "classic" });

  const guests = await describeGuests(payload.guests, [], () => sandbox);
  // So that a later export with the same id goes on with these saves.
  for (const guest of guests.all) linkToDraft(store, guest, guest.name);
  const sent = await dropUnfitTuning(await mixOfPayload(payload, guests));
  const mix = { ...sent, seed: sent.seed ?? readSeed(report) };
  const playing: Playing = {
    mode: { kind: "solo", mix, saved: { id, kind: "plain", mix } },
    setup: await resolveMix(mix),
  };

  const keyLabels = createKeyLabels(store);
  keyLabels.loadLayout();
  return {
    store,
    settings: openSettings(store),
    keyLabels,
    playing: signal(playing),
    launching: signal(false),
    opening: signal(0),
    navigation: { layers: signal([]) },
    notices,
    report,
    sandbox: () => Promise.resolve(sandbox),
  };
}
