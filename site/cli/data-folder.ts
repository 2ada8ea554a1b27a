/** Where `dino serve` keeps the gallery: with the user's other data, never in the install. */

import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

const NAME = "dino-arcade";

export function defaultDataFolder(): string {
  // The XDG specification has a relative path ignored.
  const named = (variable: string) => [Deno.env.get(variable) ?? ""].find(isAbsolute);
  const usual = () => {
    if (Deno.build.os === "darwin") return join(homedir(), "Library", "Application Support");
    if (Deno.build.os !== "windows") return join(homedir(), ".local", "share");
    return named("LOCALAPPDATA") ?? join(homedir(), "AppData", "Local");
  };
  return join(named("XDG_DATA_HOME") ?? usual(), NAME);
}
