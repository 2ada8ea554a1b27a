/**
 * The dino of the skin "Jointed dino", which brings this plugin with it.
 * @module
 */
import { definePuppet } from "../puppet.ts";
import { dino } from "./figure.ts";

export default definePuppet("jointed-dino", dino);
