/** The app's entry. The build puts this, and all that it imports, inside the page itself. */
import { boot, offerRetry } from "./boot/mod.ts";

const booted = boot();
import("./start.ts").then(({ start }) => start(booted)).catch((error) => {
  offerRetry(booted.page.prompt);
  console.error(error);
});
