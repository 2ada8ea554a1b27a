import { t } from "../../../languages/mod.ts";
import { type App, listLanguages } from "../../state/mod.ts";
import { Choice, Section } from "../../ui/mod.ts";

export function Languages({ app: { settings } }: { app: App }) {
  const options = [
    { value: "", label: t("Automatic") },
    ...listLanguages().map(({ tag, name }) => ({ value: tag, label: name, lang: tag })),
  ];
  return (
    <Section icon="globe" title={t("Language")}>
      <Choice
        legend={t("Language")}
        quiet
        options={options}
        value={settings.get("language")}
        help={t("The translations are machine-made, and may have mistakes.")}
        onChange={(language) => settings.set({ language })}
      />
    </Section>
  );
}
