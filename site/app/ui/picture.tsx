/** Pictures of mixes and mods, for cards. They are decoration, so a screen reader skips them. */
import type { Plugin } from "../../../core/mod.ts";
import { isGuest } from "../../../core/guest.ts";
import type { Mix } from "../../session/mod.ts";
import type { App } from "../state/mod.ts";
import { Still } from "./still.tsx";

export function MixPicture({ app, mix }: { app: App; mix: Mix }) {
  return <Still mix={mix} skin={mix.skin ?? app.settings.get("skin")} />;
}

/** Shows what this mod adds to a game. */
export function ModPicture({ app, game, mod }: { app: App; game: string; mod: Plugin }) {
  return <MixPicture app={app} mix={{ game, mods: isGuest(mod) ? [] : [mod.name] }} />;
}
