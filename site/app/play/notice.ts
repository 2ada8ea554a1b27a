/** A line of news over the game: something was not saved, or a plugin was switched off. */
import { chip } from "../chip.ts";

export interface Offer {
  readonly label: string;
  accept(): void;
}

export type Notify = (text: string, offer?: Offer) => void;

/** A notice stays until it is dismissed or replaced, so it needs no timer and cannot be missed. */
export function createNotifier(element: HTMLElement): Notify {
  const answer = (label: string, accept?: () => void) =>
    chip(label, () => {
      element.replaceChildren();
      accept?.();
    });
  return (text, offer) => {
    element.replaceChildren(
      text,
      ...offer ? [answer(offer.label, offer.accept)] : [],
      answer("OK"),
    );
  };
}
