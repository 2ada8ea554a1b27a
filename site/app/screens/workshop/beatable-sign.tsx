/** Whether the draft is beatable. It lies over the preview, so that the code never shifts for it. */
import type { App } from "../../state/mod.ts";
import type { PreviewResult } from "./preview/mod.tsx";

const HEADLINES = { yes: "Beatable.", no: "Unbeatable.", undecided: "Undecided." };

interface SignProps {
  app: App;
  beatable: PreviewResult["beatable"];
}

export function BeatableSign({ app, beatable }: SignProps) {
  if (!beatable) return <div class="beatable" role="status" />;
  if (beatable === "searching") {
    return (
      <div class="beatable" role="status">
        <progress aria-label="Searching" /> Is it beatable?
      </div>
    );
  }
  const { answer, grounds, replay } = beatable;
  return (
    <div class={`beatable ${answer}`} role="status">
      <p>
        <b>{HEADLINES[answer]}</b> <span>{grounds}</span>
      </p>
      {replay && (
        <button
          type="button"
          class="button"
          onClick={() => app.open({ screen: "replay", replay })}
        >
          Watch
        </button>
      )}
    </div>
  );
}
