import { Fragment } from "preact";
import type { Guest, SourceFile } from "../../../core/guest.ts";
import { t } from "../../languages/mod.ts";
import { Icon } from "./icon.tsx";

/** A guest's source, and then its data files. Where there are several files, each is named. */
export function Source(
  { guest, named = !!guest.files?.length }: { guest: Guest; named?: boolean },
) {
  return (
    <>
      {[guest, ...guest.files ?? []].map((each) => (
        <Fragment key={each.file}>
          {named && <code>{each.file}</code>}
          <FileText file={each.file} source={each.source} />
        </Fragment>
      ))}
    </>
  );
}

/** It can be scrolled by keyboard too. */
function FileText({ file, source }: SourceFile) {
  return (
    <pre class="source" tabIndex={0} role="group" aria-label={t("The source of {file}", { file })}>
      <code>{source}</code>
    </pre>
  );
}

/** Other people's code, one tap away. */
export function Sources({ guests }: { guests: readonly Guest[] }) {
  if (!guests.length) return null;
  return (
    <details class="fold">
      <summary>
        <Icon name="code" />
        {t("See the code")}
      </summary>
      <small>{t("It runs in a sandbox, with no way to your data or the network.")}</small>
      {guests.map((guest) => (
        <div key={guest.file}>
          <Source guest={guest} named={guests.length > 1 || undefined} />
        </div>
      ))}
    </details>
  );
}
