/** TypeScript's language service, in a worker. The page knows it only by these types. */
export type * from "./protocol.ts";
