/** A line of news over the game: something was not saved, or a plugin was switched off. */
import { chip } from "../chip.ts";

export interface Offer {
  readonly label: string;
  /** The notice stays after it, since its other offers still stand. */
  readonly aside?: boolean;
  accept(): void;
}

export type Notify = (text: string, ...offers: Offer[]) => void;

const DISMISS: Offer = { label: "OK", accept() {} };

/** A notice stays until it is dismissed or replaced, so it needs no timer and cannot be missed. */
export function createNotifier(element: HTMLElement): Notify {
  const answer = ({ label, aside, accept }: Offer) =>
    chip(label, () => {
      if (!aside) element.replaceChildren();
      accept();
    });
  return (text, ...offers) => element.replaceChildren(text, ...[...offers, DISMISS].map(answer));
}
