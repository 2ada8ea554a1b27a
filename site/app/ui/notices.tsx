import { t } from "../../languages/mod.ts";
import { type Action, causeOf, type PlayApp } from "../state/mod.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

/**
 * The latest notice. A modal dialog covers all else, so each dialog has a place for it, and it shows
 * in the top one. `layer` is the dialog's key, and none for the game.
 */
export function NoticeArea(
  { app: { notices, navigation }, layer }: {
    app: Pick<PlayApp, "navigation" | "notices">;
    layer?: string;
  },
) {
  const top = navigation.layers.value.at(-1);
  const notice = top?.key === layer ? notices.list.value.at(-1) : undefined;
  const dismiss = () => notice && notices.clear(causeOf(notice));
  function press({ keepsNotice, run }: Action): void {
    if (!keepsNotice) dismiss();
    run();
  }
  return (
    <div class="notices" role="status">
      {notice && (
        <div class={`notice ${notice.kind}`}>
          <Icon name={notice.kind === "problem" ? "warning" : "check"} />
          <p>{notice.text}</p>
          {notice.actions?.map((action) => (
            <Button key={action.label} onPress={() => press(action)}>{action.label}</Button>
          ))}
          {notice.kind === "problem" && <Button onPress={dismiss}>{t("OK")}</Button>}
        </div>
      )}
    </div>
  );
}
