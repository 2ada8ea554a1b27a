/**
 * The play screen: it puts the app's mix on the stage, with a ghost or a second player if need be,
 * and shows the cards around it. Only its lessons know any game. An exported game shows it too.
 * @module
 */
export { arcadeHost } from "./arcade.ts";
export { openPlayScreen } from "./screen.ts";
export type { PlayHost } from "./status.ts";
