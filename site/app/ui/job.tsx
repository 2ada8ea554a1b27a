/** Calling the host's gallery from a screen, and saying how that went. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { GalleryError } from "../../gallery/mod.ts";
import { messageOf } from "../state/mod.ts";

export interface Job {
  readonly busy: boolean;
  /** What the last job said, or why it failed. */
  readonly status: VNode;
  run(job: () => Promise<string | void>): void;
}

interface Progress {
  readonly busy?: boolean;
  readonly kind?: "success" | "problem";
  readonly lines?: readonly string[];
}

/** Only the latest job is heard. */
export function useJob(startsBusy = false): Job {
  const [{ busy = false, kind, lines }, setProgress] = useState<Progress>({ busy: startsBusy });
  const latest = useRef(0);
  return {
    busy,
    status: (
      <div role="status" class="job">
        {lines?.map((line) => <p key={line} class={`status ${kind}`}>{line}</p>)}
      </div>
    ),
    run(job) {
      const turn = ++latest.current;
      const end = (progress: Progress) => turn === latest.current && setProgress(progress);
      setProgress({ busy: true });
      job().then(
        (news) => end({ kind: "success", lines: news ? [news] : [] }),
        (error) => end({ kind: "problem", lines: reasonsFor(error) }),
      );
    },
  };
}

function reasonsFor(error: unknown): string[] {
  const summary = messageOf(error);
  const problems = error instanceof GalleryError && error.details.problems || [];
  return [summary, ...problems.map(({ message }) => message).filter((m) => !summary.includes(m))];
}
