/** The editors load together, when the first is opened. */
export * as map from "./map/mod.tsx";
export * as song from "./song/mod.tsx";
export * as sound from "./sound/mod.tsx";
export * as sprite from "./sprite/mod.tsx";
