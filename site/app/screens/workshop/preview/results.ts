/** Tells the Workshop how each version of the draft fared, and later what the checks make of it. */
import { filesOf, type GuestPlugin } from "../../../../../core/guest.ts";
import {
  type Beatability,
  SEARCH_SECONDS,
  searchBeatable,
  SEARCHED_GAME,
} from "../../../../checks/mod.ts";
import { warnOfColours } from "../../../../checks/source/mod.ts";
import { forSandbox } from "../../../../session/mod.ts";
import type { App } from "../../../state/mod.ts";
import type { ProjectCode } from "../code.ts";
import type { Problem } from "../problem.ts";
import type { DraftRun } from "./draft-run.ts";
import { problemOfColour, problemOfError, problemOfFault, problemOfFinding } from "./problems.ts";

/** The checks take seconds of a processor's time, so they wait for typing to rest this long. */
export const REST_MS = 1500;

export interface PreviewResult {
  /** The code that this is about, which may have been edited since. */
  readonly code: ProjectCode;
  /** Missing if the draft could not run as far as the moment. */
  readonly plugin?: GuestPlugin;
  readonly problems: Problem[];
  /** Only for a runner mod that has passed the checks. */
  readonly beatable?: Beatability | "searching";
}

export interface Reporter {
  pass(code: ProjectCode, run: DraftRun): void;
  fail(code: ProjectCode, problem: Problem, run?: DraftRun): void;
  cancelChecks(): void;
}

export function createReporter(app: App, report: (result: PreviewResult) => void): Reporter {
  let checking = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancelChecks(): void {
    clearTimeout(timer);
    checking.abort();
    checking = new AbortController();
  }

  async function check(
    code: ProjectCode,
    run: DraftRun,
    known: Problem[],
    signal: AbortSignal,
  ): Promise<void> {
    const { files } = code;
    const sandbox = await app.sandbox();
    const { found, colours } = await sandbox.check(forSandbox(run.setup), { signal }).then(
      ({ findings, colours }) => ({
        found: findings.map((finding) => problemOfFinding(finding, files)),
        colours,
      }),
      (error) => ({
        found: [{ ...problemOfError(error, files), severity: "warning" as const }],
        colours: [],
      }),
    );
    if (signal.aborted) return;
    const unreadable = warnOfColours(colours, [code.guest, ...code.siblings].flatMap(filesOf))
      .map((warning) => problemOfColour(warning, files));
    const result = resultOf(code, run, [...known, ...found, ...unreadable]);
    if (found.length) return report(result);
    if (run.setup.game.name !== SEARCHED_GAME) {
      return unreadable.length ? report(result) : undefined;
    }

    report({ ...result, beatable: "searching" });
    // `AbortSignal.any` would do, but iOS 16 lacks it.
    const search = new AbortController();
    signal.addEventListener("abort", () => search.abort());
    timer = setTimeout(() => search.abort(), SEARCH_SECONDS * 1000);
    const beatable = await searchBeatable(sandbox, run.setup, search.signal)
      .catch((error): Beatability => ({
        answer: "undecided",
        grounds: problemOfError(error, files).message,
      }));
    if (signal.aborted) return;
    if (!beatable.fault) return report({ ...result, beatable });
    report(
      resultOf(code, run, [...result.problems, {
        ...problemOfFault(beatable.fault, files),
        severity: "warning",
      }]),
    );
  }

  return {
    cancelChecks,
    fail(code, problem, run) {
      cancelChecks();
      report(run ? resultOf(code, run, [problem]) : { code, problems: [problem] });
    },
    pass(code, draftRun) {
      cancelChecks();
      const { signal } = checking;
      const known = draftRun.run.warnings
        .map((message): Problem => ({ message, severity: "warning" }));
      report(resultOf(code, draftRun, known));
      timer = setTimeout(() => check(code, draftRun, known, signal), REST_MS);
    },
  };
}

function resultOf(code: ProjectCode, { plugin }: DraftRun, problems: Problem[]): PreviewResult {
  return { code, plugin, problems };
}
