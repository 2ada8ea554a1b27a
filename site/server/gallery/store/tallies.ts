/** The counts behind the rate limits. */
import * as v from "valibot";
import type { Database } from "./database.ts";
import type { Tally } from "./store.ts";

const TallyRow = v.object({ count: v.number(), resetsAt: v.number() });

/** One statement, so that servers which count at the same moment miss nothing. */
const COUNT = `
  INSERT INTO gallery_tallies AS tally (key, count, resets_at) VALUES ($1, 1, $3)
  ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN tally.resets_at > $2 THEN tally.count + 1 ELSE 1 END,
    resets_at = CASE WHEN tally.resets_at > $2 THEN tally.resets_at ELSE $3 END
  RETURNING count, resets_at AS "resetsAt"`;

export async function tally({ run }: Database, key: string, windowMs: number, now: number) {
  const [row] = await run(COUNT, key, Math.floor(now), Math.floor(now + windowMs));
  return v.parse(TallyRow, row) satisfies Tally;
}

/** Forgets the keys whose windows have ended. */
export async function sweep({ run }: Database, now: number): Promise<void> {
  await run("DELETE FROM gallery_tallies WHERE resets_at <= $1", Math.floor(now));
}
