/** The app's entry. The build puts this, and all that it imports, inside the page itself. */
import { boot } from "./boot/mod.ts";

const booted = await boot();
const { openArcade } = await import("./arcade.ts");
await openArcade(booted);
