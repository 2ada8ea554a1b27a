/**
 * The built-in skins. Each is only data, offered through the `skin` slot as any plugin's would be.
 * @module
 */
import { definePlugin, type Skin, skin } from "dino";
import { classic } from "./classic/mod.ts";
import { highContrast } from "./high-contrast/mod.ts";
import { ninja } from "./ninja/mod.ts";

/** The look that each game draws for itself, so it has nothing to replace. */
const desert: Skin = {
  name: "desert",
  title: "Desert",
  description: "A small blue dinosaur at golden hour.",
};

/** These two have only the name of the plugin that draws them, so nobody else loads it. */
const jointedDino: Skin = {
  name: "jointed-dino",
  title: "Jointed dino",
  description: "In Dino Run it has bones, a hat, and a long way to fall.",
  plugin: "jointed-dino",
};
const jointedNinja: Skin = {
  name: "jointed-ninja",
  title: "Jointed ninja",
  description: "In Dino Run it has the dino's moves, on longer legs, and a scarf in the wind.",
  basedOn: "ninja",
  plugin: "jointed-ninja",
};

export default definePlugin({
  name: "reskins",
  title: "Skins",
  description: "Other looks for each game: ninja, classic, high contrast and jointed.",
  cosmetic: true,
  adds: [desert, ninja, classic, highContrast, jointedDino, jointedNinja].map(skin),
});
