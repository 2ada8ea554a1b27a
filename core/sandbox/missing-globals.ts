/**
 * What to use in place of each global that a plugin cannot have. They stay undefined, so that
 * `typeof` tells the truth, and it is the error that gains the advice.
 */

/** By the names that share it. */
const ADVICE = {
  "setTimeout clearTimeout setImmediate":
    'Keep after(seconds), from "dino/timers", in your state, and advance it in update.',
  "setInterval clearInterval":
    'Keep every(seconds), from "dino/timers", in your state, and advance it in update.',
  "requestAnimationFrame cancelAnimationFrame requestIdleCallback":
    "Move things in update, which runs 60 times a second, and show them in draw.",
  "localStorage sessionStorage indexedDB":
    "To keep data between runs, give the plugin a save, and change state.save.",
  "fetch XMLHttpRequest WebSocket":
    'There is no network. Put the data in a file, and import it, as in "./levels.ts".',
  "document window self navigator location screen innerWidth innerHeight OffscreenCanvas":
    "There is no page. Draw with the pen, read game.input, and get the size from game.field.",
  "addEventListener removeEventListener":
    "Read game.input in update, or listen to an event with game.on.",
  "alert confirm prompt": "Show words with pen.text, or write them to the log with console.log.",
  "Audio AudioContext": "Use defineSound with game.play, or defineSong with game.playSong.",
  "Image ImageData": "Make a picture with defineSprite, and draw it with pen.sprite.",
  "Intl": "It differs between devices. Format numbers with toFixed and padStart.",
  "crypto": "Use Math.random(), which a replay can repeat.",
  "require module exports": "Use import and export.",
};

/** QuickJS quotes the name, and V8 does not. */
const UNDEFINED = /^'?(\w+)'? is not defined$/;

/** The same message, unless it is about one of these globals. */
export function explainMissingGlobal(message: string): string {
  const [, name] = UNDEFINED.exec(message) ?? [];
  const advice = Object.entries(ADVICE).find(([names]) => names.split(" ").includes(name))?.[1];
  return advice ? `A plugin has no ${name}. ${advice}` : message;
}
