/**
 * The ninja of the skin "Jointed ninja", which brings this plugin with it.
 * @module
 */
import { defineJointedHero } from "../plugin.ts";
import { ninja } from "./figure.ts";

export default defineJointedHero("jointed-ninja", ninja);
