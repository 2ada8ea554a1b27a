/** Runs in the page under `deno task dev`. The server names its build on connecting and on change. */

let shown: string | undefined;

new EventSource("live").addEventListener("message", ({ data: build }) => {
  shown ??= build;
  if (build !== shown) location.reload();
});
