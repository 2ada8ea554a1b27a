import { t } from "../languages/mod.ts";

/** What to tell a publisher who waits. Place 0 is being checked. */
export function describePlace(place: number): string {
  if (place === 0) return t("The gallery is checking it…");
  return t("Number {place} in the queue…", { place });
}
