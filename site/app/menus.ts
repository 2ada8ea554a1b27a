/** The screens that load as one file. They share so much that apart they would be far larger. */
export { showHome } from "./home.tsx";
export { showDrafts } from "./screens/create/mod.tsx";
export { showManual } from "./screens/manual/mod.tsx";
export { showAllRecords, showMix } from "./screens/mix/mod.tsx";
export { showPlugin } from "./screens/plugin/mod.tsx";
export { showReplay } from "./screens/replay/mod.tsx";
export { sharePayload, shareReplay, showShortLink } from "./screens/share/mod.tsx";
