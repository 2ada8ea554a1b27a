/** The sheet that says how to install the app by hand, or why it cannot be installed. */
import { IosSteps } from "../../components/mod.ts";
import { t } from "../../languages/mod.ts";
import { loadStyles } from "../boot/mod.ts";
import { Button, Frame, showDialog } from "../ui/mod.ts";

export type Advice = "ios" | "menu" | "insecure" | "no-worker";

export async function showAdvice(advice: Advice): Promise<void> {
  await loadStyles("screens.css");
  const { title, lines } = wordsOf(advice);
  showDialog({ key: "advice", kind: "sheet", label: title, className: "advice" }, (close) => (
    <Frame
      title={title}
      footer={<Button kind="primary" autofocus onPress={close}>{t("Got it")}</Button>}
    >
      <img src="icon.svg" alt="" />
      {advice === "ios" && <IosSteps />}
      {lines.map((line) => <p key={line}>{line}</p>)}
    </Frame>
  ));
}

function wordsOf(advice: Advice): { title: string; lines: string[] } {
  switch (advice) {
    case "ios":
      return { title: t("Install Dino Arcade"), lines: [] };
    case "menu":
      return {
        title: t("Install Dino Arcade"),
        lines: [
          t("Open the browser's menu and choose Install, Add to Home Screen or Add to Dock."),
          t("If it has none of them, bookmark this page: it plays offline all the same."),
        ],
      };
    case "insecure":
      return {
        title: t("Cannot install from here"),
        lines: [
          t(
            "Browsers install apps and keep them offline only over HTTPS, and {host} is plain HTTP.",
            {
              host: location.host,
            },
          ),
          t("You can still play. To install, open the app at an https:// address."),
        ],
      };
    case "no-worker":
      return {
        title: t("Cannot install in this browser"),
        lines: [
          t("Playing offline needs service workers, which are switched off here. Lockdown Mode, private windows and the browsers inside other apps can do that."),
          t("You can still play. To install, open this address in an ordinary browser window."),
        ],
      };
  }
}
