import { definePlugin } from "dino";

export default definePlugin({ name: "parallax", cosmetic: true });
