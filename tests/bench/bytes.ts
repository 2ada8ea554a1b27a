import {
  FIRST_FRAME_BYTES,
  gzipped,
  OFFLINE_BYTES,
  offlineFiles,
  TYPE_CHECKER_BYTES,
  typeCheckerFiles,
} from "../budgets.ts";
import type { Measurement } from "./measurement.ts";

/** The page is all that the first frame needs: tests/browser/budgets.test.ts shows it. */
export const bytes: Measurement = ({ ours, bare }) => {
  const kept = offlineFiles(ours.app);
  return [{
    what: "Before the first frame, gzipped bytes",
    ours: gzipped(ours.app, ["index.html"]),
    bare: gzipped(bare.app, [...bare.app.keys()]),
    budget: { atMost: FIRST_FRAME_BYTES },
  }, {
    what: "Kept offline, gzipped bytes",
    ours: gzipped(ours.app, kept),
    budget: { atMost: OFFLINE_BYTES },
  }, {
    what: "The type checker, kept offline too, gzipped bytes",
    ours: gzipped(ours.app, typeCheckerFiles(ours.app)),
    budget: { atMost: TYPE_CHECKER_BYTES },
  }];
};
