import { t } from "../../../languages/mod.ts";
import type { App } from "../../state/mod.ts";
import { Choice, Section } from "../../ui/mod.ts";
import { Keys } from "./keys.tsx";

/** A browser does not say whether there is a keyboard. A mouse implies one, and so does a key press. */
export function Controls({ app }: { app: App }) {
  const hasTouch = matchMedia("(any-pointer: coarse)").matches;
  const hasKeyboard = !hasTouch || matchMedia("(any-hover: hover)").matches ||
    app.keyLabels.wasUsed.value;
  const sides = [
    { value: false, label: t("Left"), picture: <span class="picture thumbs" /> },
    { value: true, label: t("Right"), picture: <span class="picture thumbs right" /> },
  ];
  return (
    <Section icon="gamepad" title={t("Controls")}>
      {hasTouch && (
        <Choice
          legend={t("Side for touch buttons")}
          options={sides}
          value={app.settings.get("swapSides")}
          help={t("Small buttons, such as Duck, go under this thumb.")}
          onChange={(swapSides) => app.settings.set({ swapSides })}
        />
      )}
      {hasKeyboard && <Keys app={app} />}
    </Section>
  );
}
