/** The worker's program. It only ever reads a project's text, and never runs it. */
import { createAnswerer } from "./answers.ts";
import type { Manifests, Reply, Request } from "./protocol.ts";

/** Filled in by site/build/type-checker.ts. */
declare const ES_DECLARATIONS: Record<string, string>;
declare const API: { declarations: Record<string, string>; manifests: Manifests };

const answer = createAnswerer({ ...ES_DECLARATIONS, ...API.declarations }, API.manifests);
const reply = (message: Reply) => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  try {
    reply({ answer: answer(data) });
  } catch (error) {
    reply({ failure: String(error) });
  }
});
reply({});
