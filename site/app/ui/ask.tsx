/** A question that must be answered before something is done. */
import { t } from "../../languages/mod.ts";
import { Button } from "./button.tsx";
import { showDialog } from "./dialog.tsx";
import { Frame } from "./frame.tsx";

export interface Question {
  readonly title: string;
  readonly text: string;
  /** The button that says yes. It names what will be done. */
  readonly yes: string;
  readonly kind?: "primary" | "danger";
}

/** Cancel, Back and a tap outside all say no. */
export function ask({ title, text, yes, kind = "primary" }: Question): Promise<boolean> {
  return new Promise((answer) => {
    let agreed = false;
    const onClose = () => answer(agreed);
    const opened = showDialog(
      { key: "question", kind: "sheet", label: title, onClose },
      (close) => {
        function agree(): void {
          agreed = true;
          close();
        }
        const footer = (
          <>
            <Button autofocus onPress={close}>{t("Cancel")}</Button>
            <Button kind={kind} onPress={agree}>{yes}</Button>
          </>
        );
        return (
          <Frame title={title} footer={footer}>
            <p>{text}</p>
          </Frame>
        );
      },
    );
    if (!opened) answer(false);
  });
}
