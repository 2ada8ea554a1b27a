/**
 * The dino of the skin "Jointed dino", which brings this plugin with it.
 * @module
 */
import { defineJointedHero } from "../plugin.ts";
import { dino } from "./figure.ts";

export default defineJointedHero("jointed-dino", dino);
