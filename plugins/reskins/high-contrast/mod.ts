import type { Skin } from "dino";

export const highContrast: Skin = { name: "high-contrast", title: "High contrast" };
