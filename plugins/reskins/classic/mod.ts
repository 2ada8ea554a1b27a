import type { Skin } from "dino";

export const classic: Skin = { name: "classic", title: "Classic" };
