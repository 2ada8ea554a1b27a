/** What visitors have told the operator. */
import * as v from "valibot";
import type { Database } from "./database.ts";
import { all } from "./rows.ts";
import type { Report } from "./store.ts";

const ReportRow = v.object({
  id: v.string(),
  title: v.string(),
  reason: v.string(),
  reportedAt: v.number(),
});

export async function report({ run }: Database, { id, reason, reportedAt }: Report) {
  const sql = `
    INSERT INTO gallery_reports (id, reason, reported_at)
    SELECT id, $2, $3 FROM gallery_entries WHERE id = $1 AND status = 'public' RETURNING seq`;
  return (await run(sql, id, reason, reportedAt)).length > 0;
}

export async function reports({ walk }: Database, limit: number) {
  const sql = `
    SELECT entry.id, title, reason, reported_at AS "reportedAt"
    FROM gallery_reports AS report CROSS JOIN gallery_entries AS entry
    WHERE entry.id = report.id AND status = 'public' ORDER BY report.seq DESC LIMIT $1`;
  return all(ReportRow, await walk(sql, limit));
}
