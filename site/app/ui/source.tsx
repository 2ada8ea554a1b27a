import type { Guest } from "../../../core/guest.ts";
import { t } from "../../languages/mod.ts";
import { Icon } from "./icon.tsx";

/** A guest's source, as text that can be scrolled by keyboard too. */
export function Source({ guest: { file, source } }: { guest: Guest }) {
  return (
    <pre class="source" tabIndex={0} role="group" aria-label={t("The source of {file}", { file })}>
      <code>{source}</code>
    </pre>
  );
}

/** Other people's code, one tap away. */
export function Sources({ guests }: { guests: readonly Guest[] }) {
  const files = guests.flatMap((guest) => [guest, ...guest.files ?? []]);
  if (!files.length) return null;
  return (
    <details class="fold">
      <summary>
        <Icon name="code" />
        {t("See the code")}
      </summary>
      <small>{t("It runs in a sandbox, with no way to your data or the network.")}</small>
      {files.map((guest, index) => (
        <div key={index}>
          {files.length > 1 && <code>{guest.file}</code>}
          <Source guest={guest} />
        </div>
      ))}
    </details>
  );
}
