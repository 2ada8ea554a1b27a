/** The app's entry. The build puts this, and all that it imports, inside the page itself. */
import { boot } from "./boot/mod.ts";

const booted = boot();
import("./start.ts").then(({ start }) => start(booted)).catch((error) => {
  booted.page.prompt.textContent = "Could not load. Tap to try again";
  booted.page.prompt.onclick = () => location.reload();
  console.error(error);
});
