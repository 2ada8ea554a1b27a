/** The arcade's colours, named by role so that a skin can replace them all at once. */

/** A golden-hour desert. `ink` has a contrast of 7:1 or more on `paper`, the sky and the scenery. */
export const PALETTE: Readonly<Record<string, string>> = {
  ink: "#2b1a2f", // Outlines and text.
  paper: "#fff8e7", // The lightest colour.
  sky: "#f9ad8a", // The top of the sky.
  haze: "#fcc68f", // The middle of the sky.
  horizon: "#ffda96", // The lowest band of the sky.
  sun: "#fff6d2", // Sunlight.
  sunset: "#de3f4b", // The wash over the scenery at dusk.
  moonlight: "#a67be8", // The wash over the scenery at night.
  night: "#2e2350", // The sky after dark.
  far: "#f3b68e", // Distant scenery.
  near: "#e59c7c", // Closer scenery.
  ground: "#eeae58", // The surface.
  soil: "#a9553f", // Below the surface.
  deep: "#8a4139", // Soil in shadow.
  leaf: "#3f8443", // Plants.
  forest: "#3fa56f", // Trees in the background.
  ice: "#6db9ea", // Ice, and a cool sky.
  mist: "#f8fcf5", // Mist and snow.
  hero: "#35b6cf", // The player.
  rival: "#a67be8", // The second player.
  accent: "#ffc936", // Whatever should catch the eye.
  danger: "#de3f4b", // Harm and warnings.
};

/** The CSS for one of the palette's names. Anything else is CSS already. */
export function cssColour(colour: string): string {
  return Object.hasOwn(PALETTE, colour) ? PALETTE[colour] : colour;
}
