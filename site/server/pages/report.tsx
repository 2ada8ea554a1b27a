/** Reporting a plugin to the operator, by an ordinary form. */

import type { VNode } from "preact";
import { MAX_REASON_CHARACTERS } from "../../gallery/mod.ts";
import { t } from "../../languages/mod.ts";
import { readBody } from "../gallery/mod.ts";
import { Layout } from "./layout.tsx";
import { entryPath } from "./listing.tsx";
import { noticePage } from "./notice.tsx";
import { at, type Site } from "./site.ts";

/** A form sends a character as up to four bytes, each of them escaped as three. */
const MAX_FORM_BYTES = "reason=".length + MAX_REASON_CHARACTERS * 12;

interface Props {
  site: Site;
  listing: { readonly id: string };
  reason?: string;
}

export function ReportForm({ site, listing, reason }: Props) {
  return (
    <form method="post" action={at(site, `${entryPath(listing)}/report`)}>
      <label for="reason">
        {t("What is wrong with it? Only this site's operator will read this.")}
      </label>
      <textarea id="reason" name="reason" rows={4} maxLength={MAX_REASON_CHARACTERS} required>
        {reason}
      </textarea>
      <button type="submit" class="button">{t("Send the report")}</button>
    </form>
  );
}

export async function readReason(req: Request): Promise<string> {
  const form = new TextDecoder().decode(await readBody(req, MAX_FORM_BYTES));
  return new URLSearchParams(form).get("reason") ?? "";
}

/** The form again, with what was written still in it. */
export function unsentPage(props: Props, cause: string): VNode {
  const { site, listing } = props;
  return (
    <Layout site={site} title={t("The report was not sent")} kind="notice">
      <h1>{t("The report was not sent")}</h1>
      <p>{cause}</p>
      <div class="report">
        <ReportForm {...props} />
      </div>
      <a href={at(site, entryPath(listing))}>{t("Back to the plugin")}</a>
    </Layout>
  );
}

export function reportedPage(site: Site): VNode {
  return noticePage(site, t("Sent"), {
    title: t("Thank you"),
    text: t("This site's operator has your report, and can hide the plugin."),
    onward: { path: "gallery", label: t("See the gallery") },
  });
}
