/** Asks which kind of definition to add. */
import { t } from "../../../../languages/mod.ts";
import { Button, Frame, showDialog } from "../../../ui/mod.ts";
import { type Kind, KINDS } from "./kinds.ts";

export function askForKind(onChoose: (kind: Kind) => void): void {
  showDialog(
    { key: "add-asset", kind: "sheet", label: t("Add") },
    (close) => (
      <Frame title={t("Add")} onClose={close}>
        <div class="asset-kinds">
          {Object.values(KINDS).map((kind) => (
            <Button
              key={kind.callee}
              icon={kind.icon}
              onPress={() => {
                close();
                onChoose(kind);
              }}
            >
              {kind.words().noun}
            </Button>
          ))}
        </div>
      </Frame>
    ),
  );
}
