import { t } from "../../../languages/mod.ts";
import { MAX_MIX_NAME_LENGTH } from "../../state/mixes/mod.ts";
import { Button, Frame, showDialog } from "../../ui/mod.ts";

/** `rename` is called only if the name was changed and saved. */
export function askForName(current: string, rename: (name: string) => void): void {
  let typed = current;
  showDialog({ key: "mix-name", kind: "sheet", label: t("Rename") }, (close) => {
    function save(event?: Event): void {
      event?.preventDefault();
      if (typed !== current) rename(typed);
      close();
    }
    const footer = <Button kind="primary" icon="check" onPress={save}>{t("Save")}</Button>;
    return (
      <Frame title={t("Rename")} onClose={close} footer={footer}>
        <form class="section" onSubmit={save}>
          <input
            type="text"
            aria-label={t("Name")}
            autofocus
            enterKeyHint="done"
            maxLength={MAX_MIX_NAME_LENGTH}
            defaultValue={current}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => typed = currentTarget.value}
          />
          <small>{t("Leave it empty to name it after its mods.")}</small>
        </form>
      </Frame>
    );
  });
}
