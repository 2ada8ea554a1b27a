/** Tells the Workshop how each version of the draft fared, and later what the checks make of it. */
import type { GuestPlugin, Sandbox } from "../../../../../core/sandbox/mod.ts";
import type { Tuning } from "../../../../../core/setup.ts";
import { type Beatability, SEARCHED_GAME } from "../../../../checks/mod.ts";
import type { App } from "../../../state/mod.ts";
import type { Problem } from "../problem.ts";
import { judgeTake } from "./beatable.ts";
import { problemOfError, problemOfFinding } from "./problems.ts";
import type { Take } from "./take.ts";

/** The checks take seconds of a processor's time, so they wait for typing to rest this long. */
export const REST_MS = 1500;

export interface PreviewResult {
  /** The text that this is about, which may have been edited since. */
  readonly source: string;
  /** Missing if the draft could not run as far as the moment. */
  readonly plugin?: GuestPlugin;
  readonly problems: Problem[];
  readonly tuning?: Tuning;
  readonly game?: string;
  /** Only for a runner mod that has passed the checks. */
  readonly beatable?: Beatability | "searching";
}

export interface Verdicts {
  pass(take: Take, sandbox: Sandbox): void;
  fail(source: string, problem: Problem, take?: Take): void;
  /** Calls off the checks, since the draft has changed. */
  withdraw(): void;
}

export function createVerdicts(app: App, report: (result: PreviewResult) => void): Verdicts {
  let checking = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function withdraw(): void {
    clearTimeout(timer);
    checking.abort();
    checking = new AbortController();
  }

  function resultOf({ plugin, setup, cast }: Take, problems: Problem[]): PreviewResult {
    return { source: plugin.guest.source, plugin, problems, tuning: setup.tuning, game: cast.game };
  }

  return {
    withdraw,
    fail(source, problem, take) {
      withdraw();
      report(take ? resultOf(take, [problem]) : { source, problems: [problem] });
    },
    pass(take, sandbox) {
      withdraw();
      const { signal } = checking;
      const { file } = take.plugin.guest;
      const known = take.run.warnings.map((message): Problem => ({ message, severity: "warning" }));
      report(resultOf(take, known));
      timer = setTimeout(async () => {
        const found = await sandbox.check(take.setup, signal).then(
          ({ findings }) => findings.map((finding) => problemOfFinding(finding, file)),
          (error): Problem[] => [{ ...problemOfError(error, file), severity: "warning" }],
        );
        if (signal.aborted) return;
        const result = resultOf(take, [...known, ...found]);
        if (found.length) return report(result);
        if (result.game !== SEARCHED_GAME) return;

        report({ ...result, beatable: "searching" });
        const beatable = await judgeTake(app, take, signal).catch((error): Beatability => (
          { answer: "undecided", grounds: problemOfError(error, file).message }
        ));
        if (!signal.aborted) report({ ...result, beatable });
      }, REST_MS);
    },
  };
}
