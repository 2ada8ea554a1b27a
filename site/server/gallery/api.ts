/** The gallery's JSON API. The host answers an unknown path or a wrong method in the same form. */
import { API_PATH, GalleryError, MAX_ENTRY_BYTES } from "../../gallery/mod.ts";
import type { Context, Route } from "../route.ts";
import { readJson, requireJson } from "./body.ts";
import type { Gallery } from "./gallery.ts";

/** JSON takes two bytes for each quote, backslash and line end, and some encoders more. */
const MAX_SUBMISSION_BYTES = 3 * MAX_ENTRY_BYTES;
const MAX_REPORT_BYTES = 16_000;
/** A thumbnail never changes, but it should not long outlive a withdrawal. */
const THUMBNAIL_MAX_AGE_SECONDS = 600;

/** Gives nothing if all that there is to say is that it worked. */
type Handler = (context: Context, id: string) => Response | Promise<Response | void>;

export function apiRoutes(gallery: Gallery): Route[] {
  const operator = (context: Context) => gallery.moderate(bearerOf(context.req), context);
  const setHidden = (hidden: boolean): Handler => async (context, id) =>
    (await operator(context)).setHidden(id, hidden);

  const publish = (complete: (body: unknown) => unknown): Handler => async (context) => {
    requireJson(context.req);
    const read = () => readJson(context.req, MAX_SUBMISSION_BYTES).then(complete);
    const receipt = await gallery.publish(read, context);
    return json(receipt, receipt.created ? 201 : 200);
  };

  return [
    route("GET", "plugins", async ({ url }) => json(await gallery.list(url.searchParams))),
    route("POST", "plugins", publish((body) => body)),
    route(
      "POST",
      "unlisted",
      publish((body) => ({ ...body instanceof Object && body, unlisted: true })),
    ),
    route("GET", "plugins/:id", async (_, id) => json(await gallery.get(id))),
    route("DELETE", "plugins/:id", (context, id) => {
      return gallery.withdraw(id, bearerOf(context.req), context);
    }),
    route("GET", "plugins/:id/thumbnail.png", async (_, id) => {
      const cache = `public, max-age=${THUMBNAIL_MAX_AGE_SECONDS}`;
      const headers = { "content-type": "image/png", "cache-control": cache };
      return new Response(await gallery.thumbnail(id), { headers });
    }),
    route("POST", "plugins/:id/plays", (context, id) => {
      requireJson(context.req);
      return gallery.countPlay(id, context);
    }),
    route("POST", "plugins/:id/reports", async (context, id) => {
      const body = await readJson(context.req, MAX_REPORT_BYTES);
      const reason = body instanceof Object && "reason" in body ? body.reason : undefined;
      return gallery.report(id, reason, context);
    }),
    route("GET", "queue", ({ req }) => json({ place: gallery.placeOf(bearerOf(req)) ?? null })),
    route("GET", "copies", async (context) => {
      return json({ copies: await gallery.copies(bearerOf(context.req), context) });
    }),
    route("GET", "reports", async (context) => {
      return json({ reports: await (await operator(context)).reports() });
    }),
    route("POST", "plugins/:id/hidden", setHidden(true)),
    route("DELETE", "plugins/:id/hidden", setHidden(false)),
  ];
}

function route(method: Route["method"], path: string, answer: Handler): Route {
  return {
    method,
    path: `/${API_PATH}${path}`,
    async handler(context) {
      try {
        return await answer(context, context.params.id ?? "") ?? json({ ok: true });
      } catch (error) {
        if (error instanceof GalleryError) return failure(error);
        throw error;
      }
    },
  };
}

function json(body: object, status = 200): Response {
  return Response.json(body, { status, headers: { "cache-control": "no-store" } });
}

function failure({ code, message, status, details }: GalleryError): Response {
  const { problems, retryAfterSeconds } = details;
  const response = json({ error: { code, message, problems } }, status);
  if (retryAfterSeconds) response.headers.set("retry-after", `${retryAfterSeconds}`);
  if (code === "unauthorised") response.headers.set("www-authenticate", "Bearer");
  return response;
}

function bearerOf(req: Request): string {
  const [, token] = /^bearer +(\S+)$/i.exec(req.headers.get("authorization") ?? "") ?? [];
  if (token) return token;
  throw new GalleryError("unauthorised", "Send the secret as Authorization: Bearer SECRET.");
}
