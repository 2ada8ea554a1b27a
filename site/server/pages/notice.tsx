/** Pages that say one thing: what went wrong, or what has been done. */

import type { VNode } from "preact";
import { t } from "../../languages/mod.ts";
import { Layout } from "./layout.tsx";
import { Lettering } from "./lettering.tsx";
import { at, type Site } from "./site.ts";

export interface Notice {
  readonly title: string;
  readonly text: string;
  /** The likeliest next step, offered before the way back to the arcade. */
  readonly onward?: { readonly path: string; readonly label: string };
}

const errors = (): Record<number, Notice | undefined> => ({
  400: {
    title: t("That did not make sense"),
    text: t("Part of the address or the form is wrong."),
  },
  403: { title: t("Not allowed"), text: t("Go back, reload the page, and try again from there.") },
  404: {
    title: t("Page not found"),
    text: t("If there was ever a page at this address, it is extinct."),
  },
  405: { title: t("Not that way"), text: t("This address does not take that kind of request.") },
  410: { title: t("Gone"), text: t("What was at this address has been taken away.") },
  413: { title: t("Too much to carry"), text: t("That is more than the server takes at once.") },
  429: {
    title: t("Slow down"),
    text: t("That was a lot in a short time. Wait a little, and try again."),
  },
  503: {
    title: t("The gallery is resting"),
    text: t("It cannot be reached just now. Try again in a minute: the games still play."),
  },
});

const fault = (): Notice => ({
  title: t("The server hit a cactus"),
  text: t("The fault is not yours. Try again in a minute."),
});

/** `wording` takes the place of what is usually said for the status. */
export function errorPage(site: Site, status: number, wording: Partial<Notice> = {}): VNode {
  const usual = errors()[status] ?? (status < 500 ? errors()[400] : undefined) ?? fault();
  return noticePage(site, String(status), { ...usual, ...wording });
}

/** `sign` is a few characters, shown large. */
export function noticePage(site: Site, sign: string, { title, text, onward }: Notice): VNode {
  return (
    <Layout site={site} title={title} kind="notice">
      <p class="sign">
        <Lettering text={sign} />
      </p>
      <h1>{title}</h1>
      <p>{text}</p>
      <p class="buttons">
        {onward && <a class="button primary" href={at(site, onward.path)}>{onward.label}</a>}
        <a class={onward ? "button" : "button primary"} href={at(site)}>
          {t("Back to the arcade")}
        </a>
      </p>
    </Layout>
  );
}
