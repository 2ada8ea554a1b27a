/** The saves that a mix's plugins have on this device, and the way to reset each. */
import { hasSave } from "../../../../core/guest.ts";
import type { Plugin } from "../../../../core/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { t } from "../../../languages/mod.ts";
import { readSave, resetSave } from "../../state/mod.ts";
import { ask, Button } from "../../ui/mod.ts";
import type { PartProps } from "./editor.ts";

export function Saves({ app: { store, notices }, setup }: PartProps) {
  async function askToReset(plugin: Plugin): Promise<void> {
    const name = titleOf(plugin);
    const agreed = await ask({
      title: t("Reset your progress in {name}?", { name }),
      text: t("It starts from the beginning, in each mix that has it. Your records stay."),
      yes: t("Reset progress"),
      kind: "danger",
    });
    if (!agreed) return;
    resetSave(store, plugin);
    notices.show({ kind: "news", text: t("{name} starts from the beginning.", { name }) });
  }

  const saved = setup.plugins.filter((plugin) => hasSave(plugin) && readSave(store, plugin));
  return (
    <>
      {saved.map((plugin) => (
        <div key={plugin.name} class="row mix-note">
          <p>{t("Your progress in {name} is saved.", { name: titleOf(plugin) })}</p>
          <Button icon="restart" onPress={() => askToReset(plugin)}>{t("Reset…")}</Button>
        </div>
      ))}
    </>
  );
}
