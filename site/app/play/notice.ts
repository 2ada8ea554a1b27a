/** A line of news over the game: something was not saved, or a plugin was switched off. */

export interface Offer {
  readonly label: string;
  accept(): void;
}

export type Notify = (text: string, offer?: Offer) => void;

/** A notice stays until it is dismissed or replaced, so it needs no timer and cannot be missed. */
export function createNotifier(element: HTMLElement): Notify {
  function button({ label, accept }: Offer): HTMLElement {
    const onclick = () => {
      element.replaceChildren();
      accept();
    };
    const fields = { className: "chip", textContent: label, onclick };
    return Object.assign(document.createElement("button"), fields);
  }
  return (text, offer) => {
    element.replaceChildren(
      text,
      ...offer ? [button(offer)] : [],
      button({ label: "OK", accept() {} }),
    );
  };
}
