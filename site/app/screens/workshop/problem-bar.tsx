/** The editor marks a problem on its own line. The first is here too, as that may be out of sight. */
import type { Workspace } from "./workspace.ts";

/** A `failure` is a button's, and comes first. */
export function ProblemBar({ workspace, failure }: { workspace: Workspace; failure?: string }) {
  const { project, problems } = workspace;
  const [problem] = problems.value;
  const isElsewhere = project.files().length > 1 && problem?.file !== project.current();
  return (
    <div class="problem-bar" role="status">
      {failure ? <p class="error">{failure}</p> : problem && (
        <button
          type="button"
          lang="en"
          class={problem.severity}
          onClick={() => problem.line && project.show(problem.file, problem.line)}
        >
          {problem.line && (
            <b>{`${isElsewhere ? `${problem.file}, line` : "Line"} ${problem.line}: `}</b>
          )}
          {problem.message}
        </button>
      )}
    </div>
  );
}
