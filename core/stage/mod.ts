/**
 * The host's side of a run: the clock, the phases, and any number of runs on one screen. It knows
 * no game and touches no device, so a browser, a terminal and a test all drive the same stage.
 * @module
 */
export { type PressKind, startingAction, startingHold, withDefaults } from "./actions.ts";
export { type Controls, createControls, type Hold, type InputSource } from "./controls.ts";
export { type HostedRun, hostLocally } from "./hosted.ts";
export { type OpenPane, type Pane, type Screen, WHOLE_SCREEN } from "./pane.ts";
export { createSlowMotionMeter } from "./slow-motion.ts";
export { createStage, type Phase, type Stage, type StageHost } from "./stage.ts";
