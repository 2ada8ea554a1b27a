/** The app's entry. The build puts this, and all that it imports, inside the page itself. */
import { boot } from "./boot/mod.ts";
import { offerRetry } from "./boot/retry.ts";

const booted = boot();
import("./start.ts").then(({ start }) => start(booted)).catch((error) => {
  offerRetry(booted.page.prompt);
  console.error(error);
});
