/** The line under a gallery entry's title. */
import type { Listing } from "../../gallery/mod.ts";
import { t } from "../../languages/mod.ts";

export function byline({ author, plays }: Listing): string {
  const played = t("{plays, plural, one {# play} other {# plays}}", { plays });
  return author ? `${author} · ${played}` : played;
}
