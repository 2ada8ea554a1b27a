/** Keeps the app in the player's language: the one in the settings, or else the device's. */
import { effect } from "@preact/signals";
import {
  chooseLanguage,
  ENGLISH,
  fileOfLanguage,
  type Language,
  language,
  languagesAmong,
  nameOfLanguage,
  t,
} from "../../languages/mod.ts";
import { assetNames, assetUrl } from "../boot/mod.ts";
import type { Notices } from "./notices.ts";
import type { SettingsStore } from "./settings.ts";

/** Each language that this build has, under its own name. A tag is a value for the setting. */
export function listLanguages(): { tag: string; name: string }[] {
  return languagesAmong(assetNames()).map((tag) => ({ tag, name: nameOfLanguage(tag) }));
}

/** Resolves once the first language is in use, or has failed to load. */
export function followLanguage(settings: SettingsStore, notices: Notices): Promise<void> {
  const offered = languagesAmong(assetNames());
  const wanted = () => chooseLanguage([settings.get("language"), ...navigator.languages], offered);

  async function update(): Promise<void> {
    const tag = wanted();
    const loaded = await load(tag).catch(() => undefined);
    // The player may have chosen again while it loaded.
    if (tag !== wanted()) return;
    if (!loaded) {
      const text = t("Could not load {language}. Check the network.", {
        language: nameOfLanguage(tag),
      });
      return notices.show({ kind: "problem", cause: "language", text });
    }
    notices.clear("language");
    language.value = loaded;
    document.documentElement.lang = loaded.tag;
  }

  addEventListener("languagechange", update);
  addEventListener("online", update);
  return new Promise((resolve) => effect(() => void update().then(resolve)));
}

async function load(tag: string): Promise<Language> {
  const atHand = [language.peek(), ENGLISH].find((each) => each.tag === tag);
  if (atHand) return atHand;
  const response = await fetch(assetUrl(fileOfLanguage(tag)));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.json();
}
