/**
 * The Workshop's list of drafts, and what a new one starts from.
 * @module
 */
export { showDrafts } from "./list.tsx";
export { exampleSources } from "./starters.ts";
