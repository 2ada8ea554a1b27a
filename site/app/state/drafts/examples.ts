/** The examples as text, which a draft can start from or import. */
import * as v from "valibot";
import { t } from "../../../languages/mod.ts";
import { createCatalogue } from "../../../session/mod.ts";
import { assetUrl } from "../../boot/mod.ts";

export interface Example {
  readonly name: string;
  readonly source: string;
}

/** In the catalogue's order, which has the simplest first. */
export async function loadExamples(): Promise<Example[]> {
  const response = await fetch(assetUrl("examples.json")).catch(() => undefined);
  if (!response?.ok) throw new Error(t("Cannot load the examples. Go online once, and try again."));
  const sources = v.parse(v.record(v.string(), v.string()), await response.json());
  return createCatalogue().names.filter((name) => name in sources)
    .map((name) => ({ name, source: sources[name] }));
}
