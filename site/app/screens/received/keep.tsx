/** The button that stores a received mix. It says so only once storage has taken all of it. */
import { useState } from "preact/hooks";
import type { GuestPlugin } from "../../../../core/guest.ts";
import { t } from "../../../languages/mod.ts";
import type { Mix } from "../../../session/mod.ts";
import { type App, linkVersions } from "../../state/mod.ts";
import { Button } from "../../ui/mod.ts";
import { KEPT_NOTICE } from "./sheet.tsx";

interface Props {
  app: App;
  mix: Mix;
  origin?: string;
  /** The kept plugins of which the mix has newer versions. */
  outdated: readonly GuestPlugin[];
  installs: boolean;
}

export function KeepButton({ app, mix, origin, outdated, installs }: Props) {
  const { mixes, notices } = app;
  const [isKept, setKept] = useState(() => !outdated.length && isOnDevice(app, mix));
  const words = wordsFor(outdated.length > 0, installs);

  async function keep(): Promise<void> {
    const before = mixes.find(mix);
    for (const older of outdated) {
      const newer = mix.guests?.find(({ name }) => name === older.name);
      if (newer) linkVersions(app.store, older, newer);
    }
    mixes.replaceGuests(outdated, mix.guests ?? []);
    const saved = mixes.keep(mix, { origin });
    // A guest's game is kept as a plain mix, which takes the place of the recent one.
    if (before?.kind === "recent" && before.id !== saved.id) {
      const { mode } = app.playing.value;
      if ("saved" in mode && mode.saved.id === before.id) await app.playMix(saved);
      mixes.remove(before.id);
    }
    // Storage has said why, if it refused.
    if (!await mixes.isStored(saved.id)) return;
    setKept(true);
    notices.show({ kind: "news", cause: KEPT_NOTICE, text: words.news });
  }

  return isKept
    ? <Button icon="check" disabled onPress={keep}>{words.done}</Button>
    : <Button icon={words.icon} onPress={() => keep().catch(app.report)}>{words.action}</Button>;
}

/** A built-in game's plain mix does not count, since keeping it also keeps the sender's mode. */
function isOnDevice({ mixes }: App, mix: Mix): boolean {
  const found = mixes.find(mix);
  return found?.kind === "own" ||
    (found?.kind === "plain" && !!mix.guests?.length && found.mix.mode === mix.mode);
}

function wordsFor(updates: boolean, installs: boolean) {
  if (updates) {
    const news = t("Updated. Your mixes have the new version.");
    return { icon: "download", action: t("Update"), done: t("Updated"), news } as const;
  }
  if (installs) {
    const news = t("Installed. Find it in the Play tab.");
    return { icon: "download", action: t("Install"), done: t("Installed"), news } as const;
  }
  const news = t("Kept. Find it in the Play tab.");
  return { icon: "heart", action: t("Keep"), done: t("Kept"), news } as const;
}
