/**
 * What both the app and the server's pages show. Nothing here touches the DOM.
 * @module
 */
export { bold } from "./bold.tsx";
export { IosSteps } from "./ios-steps.tsx";
export { outlineOf, outlineOfRows, viewBoxOf } from "./lettering.ts";
export { QrCode } from "./qr-code.tsx";
export { titleOf } from "./title.ts";
