/**
 * The tables of best results: one mix's, and all that are on the device.
 * @module
 */
export { showAllRecords } from "./all.tsx";
export { MixRecords } from "./table.tsx";
