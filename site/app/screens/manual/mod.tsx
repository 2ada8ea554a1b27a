/**
 * The manual inside the app: the pages of `site/docs` and the API reference, which read offline.
 * Each page opens over the last, so Back returns to the very line that was left.
 * @module
 */
import { t } from "../../../languages/mod.ts";
import { CONTENTS, type Manual } from "../../../manual/mod.ts";
import { assetUrl } from "../../boot/mod.ts";
import type { App, Route } from "../../state/mod.ts";
import { showDialog } from "../../ui/mod.ts";
import { Reader, type Visit } from "./reader.tsx";
import { Search } from "./search.tsx";

/** A browser keeps only 50 entries of history. Past this many pages, a new one replaces the last. */
const MAX_OPEN_PAGES = 20;

/** It outlives the manual, so someone who leaves to try an example comes back to the same line. */
let lastVisit: Visit = { page: CONTENTS };

/** It rejects if the pages are neither kept offline nor within reach. */
export async function showManual(
  { navigation }: App,
  { page, openInWorkshop }: Extract<Route, { screen: "manual" }>,
): Promise<void> {
  const pages = await loadManual();
  const keyAt = (depth: number) => `manual/${depth}`;
  const optionsAt = (depth: number) =>
    ({ key: keyAt(depth), kind: "screen", label: t("Manual"), className: "manual" }) as const;

  /** Makes room for one more page. */
  function depthAbove(depth: number): number {
    if (depth < MAX_OPEN_PAGES) return depth + 1;
    navigation.close(keyAt(depth));
    return depth;
  }

  function show(visit: Visit, depth: number): void {
    const go = (place: Visit) => show({ ...place }, depthAbove(depth));
    function search(): void {
      const own = depthAbove(depth);
      const go = (found: Visit) => show(found, depthAbove(own));
      showDialog(
        optionsAt(own),
        (close) => <Search {...{ pages, go }} onBack={close} onClose={leave} />,
      );
    }
    function leave(): void {
      navigation.close(keyAt(1));
      lastVisit = visit;
    }
    function tryExample(source: string): void {
      leave();
      openInWorkshop(source);
    }
    const onClose = () => lastVisit = visit;
    showDialog(
      { ...optionsAt(depth), onClose },
      (close) => (
        <Reader
          {...{ pages, visit, go, tryExample }}
          onSearch={search}
          onBack={depth > 1 ? close : undefined}
          onClose={leave}
        />
      ),
    );
  }

  const [name, anchor] = page?.split("#") ?? [];
  show(name ? { page: name, anchor } : lastVisit, 1);
}

async function loadManual(): Promise<Manual> {
  const response = await fetch(assetUrl("manual.json")).catch(() => undefined);
  if (!response?.ok) throw new Error(t("Cannot load the manual. Go online once, and try again."));
  return response.json();
}
