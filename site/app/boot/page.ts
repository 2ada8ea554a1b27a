/** The parts of `index.html` that the play screen fills in. */

function find<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

export function findPage() {
  const part = (selector: string) => find(selector, HTMLElement);
  return {
    main: part("main"),
    canvas: find("canvas", HTMLCanvasElement),
    safeArea: part(".safe"),
    heading: part("h1"),
    detail: part(".detail"),
    note: part(".note"),
    prompt: part(".prompt"),
    keys: part(".keys"),
    best: part(".best"),
    pause: part(".pause"),
    hint: part(".hint"),
    offers: part(".offers"),
    racers: part(".racers"),
    topBar: part(".top-bar"),
    menus: part(".menus"),
    /** For the Install and Update buttons. */
    menuBar: part(".menu-bar"),
    pads: part(".pads"),
    notice: part(".notice-row"),
  };
}

export type Page = ReturnType<typeof findPage>;
