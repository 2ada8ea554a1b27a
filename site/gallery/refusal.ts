import { ENGLISH, language, t } from "../languages/mod.ts";
import type { GalleryError } from "./error.ts";

/**
 * A gallery's refusal, in the reader's language. The API speaks only English, so any other language
 * goes by the code, and quotes the server where the code alone would not say what to change.
 */
export function describeRefusal(
  { code, message, details }: Pick<GalleryError, "code" | "message" | "details">,
): string {
  if (language.value.tag === ENGLISH.tag) return message;
  switch (code) {
    case "not-found":
      return t("That is not in this gallery.");
    case "gone":
      return t("This plugin was withdrawn or hidden.");
    case "conflict":
      return t("This is in the gallery already. Change it to publish it again.");
    case "unauthorised":
    case "forbidden":
      return t("Only whoever published this plugin can do that.");
    case "refused":
      return t("The gallery refused this plugin. {cause}", {
        cause: details.problems?.[0]?.message ?? message,
      });
    case "rate-limited":
      return t("That was too many tries. Try again in {minutes} min.", {
        minutes: Math.ceil((details.retryAfterSeconds ?? 60) / 60),
      });
    case "busy":
    case "internal":
    case "unavailable":
      return t("The gallery cannot answer just now. Try again in a minute.");
    default:
      return t("The gallery could not take that. {cause}", { cause: message });
  }
}
