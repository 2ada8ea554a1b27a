/**
 * The ninja of the skin "Jointed ninja", which brings this plugin with it.
 * @module
 */
import { definePuppet } from "../puppet.ts";
import { ninja } from "./figure.ts";

export default definePuppet("jointed-ninja", ninja);
