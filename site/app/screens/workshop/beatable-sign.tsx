/** Whether the draft is beatable. It lies over the preview, so that the code never shifts for it. */
import { t } from "../../../languages/mod.ts";
import type { App } from "../../state/mod.ts";
import { Button } from "../../ui/mod.ts";
import type { PreviewResult } from "./preview/mod.tsx";

interface SignProps {
  app: App;
  beatable: PreviewResult["beatable"];
}

export function BeatableSign({ app, beatable }: SignProps) {
  if (!beatable) return <div class="beatable" role="status" />;
  if (beatable === "searching") {
    return (
      <div class="beatable" role="status">
        <progress aria-label={t("Searching")} /> {t("Is it beatable?")}
      </div>
    );
  }
  const { answer, grounds, replay } = beatable;
  const headlines = { yes: t("Beatable."), no: t("Unbeatable."), undecided: t("Undecided.") };
  return (
    <div class={`beatable ${answer}`} role="status">
      <p>
        <b>{headlines[answer]}</b> <span lang="en">{grounds}</span>
      </p>
      {replay && (
        <Button onPress={() => app.open({ screen: "replay", replay })}>{t("Watch")}</Button>
      )}
    </div>
  );
}
