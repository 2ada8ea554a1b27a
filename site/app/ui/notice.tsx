/** The app's notice. It stays until it is dismissed or replaced, so it cannot be missed. */
import type { Action, App } from "../state/mod.ts";

const DISMISS: Action = { label: "OK", run() {} };

export function NoticeBar({ app: { notice } }: { app: App }) {
  function press({ keepsNotice, run }: Action): void {
    if (!keepsNotice) notice.value = undefined;
    run();
  }
  const shown = notice.value;
  return (
    <p class="notice" role="status">
      {shown?.text}
      {shown &&
        [...shown.actions, DISMISS].map((action) => (
          <button
            key={action.label}
            type="button"
            class="chip"
            onClick={() => press(action)}
          >
            {action.label}
          </button>
        ))}
    </p>
  );
}
