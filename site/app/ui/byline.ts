/** The line under a gallery entry's title. */
import { titleOf } from "../../components/mod.ts";
import type { Listing } from "../../gallery/mod.ts";
export function byline({ author, game, plays }: Listing): string {
  const played = `${plays.toLocaleString("en-GB")} ${plays === 1 ? "play" : "plays"}`;
  return [author, titleOf({ name: game }), played].filter(Boolean).join(" · ");
}
