/** The ninja skin: a mountain temple at dawn. */
import type { Skin } from "dino";

export const ninja: Skin = {
  name: "ninja",
  title: "Ninja",
  description: "Bamboo, lanterns and shuriken, in the mist below a great mountain.",
};
