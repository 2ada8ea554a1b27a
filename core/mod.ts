export { defineSprite, type Sprite } from "./frame/sprite.ts";
