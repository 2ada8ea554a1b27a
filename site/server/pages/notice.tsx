/** Pages that say one thing: what went wrong, or what has been done. */

import type { VNode } from "preact";
import { Layout } from "./layout.tsx";
import { Lettering } from "./lettering.tsx";
import { at, type Site } from "./site.ts";

export interface Notice {
  readonly title: string;
  readonly text: string;
  /** The likeliest next step, offered before the way back to the arcade. */
  readonly onward?: { readonly path: string; readonly label: string };
}

const ERRORS: Readonly<Record<number, Notice | undefined>> = {
  400: { title: "That did not make sense", text: "Part of the address or the form is wrong." },
  403: { title: "Not allowed", text: "Go back, reload the page, and try again from there." },
  404: {
    title: "Page not found",
    text: "If there was ever a page at this address, it is extinct.",
  },
  405: { title: "Not that way", text: "This address does not take that kind of request." },
  410: { title: "Gone", text: "What was at this address has been taken away." },
  413: { title: "Too much to carry", text: "That is more than the server takes at once." },
  429: {
    title: "Slow down",
    text: "That was a lot in a short time. Wait a little, and try again.",
  },
  503: {
    title: "The gallery is resting",
    text: "It cannot be reached just now. Try again in a minute: the games still play.",
  },
};

const FAULT: Notice = {
  title: "The server hit a cactus",
  text: "The fault is not yours. Try again in a minute.",
};

/** `wording` takes the place of what is usually said for the status. */
export function errorPage(site: Site, status: number, wording: Partial<Notice> = {}): VNode {
  const usual = ERRORS[status] ?? (status < 500 ? ERRORS[400] : undefined) ?? FAULT;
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
          Back to the arcade
        </a>
      </p>
    </Layout>
  );
}
