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

export default definePlugin({
  name: "reskins",
  title: "Skins",
  description: "Other looks for each game: ninja, classic and high contrast.",
  cosmetic: true,
  adds: [skin(desert), skin(ninja), skin(classic), skin(highContrast)],
});
