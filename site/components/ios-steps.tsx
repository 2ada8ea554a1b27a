import { rich, t } from "../languages/mod.ts";
import { bold } from "./bold.tsx";

/** How to install on an iPhone or an iPad, where no page can offer to. */
export function IosSteps() {
  return (
    <>
      <p>
        {rich("Tap <b>Share</b>, then <b>Add to Home Screen</b>. Share may be in the ••• menu.", {
          b: bold,
        })}
      </p>
      <svg viewBox="0 0 56 20" role="img" aria-label={t("The Share icon, then the Add icon")}>
        <rect class="key" width="20" height="20" />
        <path d="M9 3h2v1h1v1h1v1h-2v6H9V6H7V5h1V4h1zM5 8h3v1H6v7h8V9h-2V8h3v9H5z" />
        <path d="M24 9h4V7h1v1h1v1h2v2h-2v1h-1v1h-1v-2h-4z" />
        <rect class="key" x="36" width="20" height="20" />
        <path d="M41 4h10v1H41zM41 15h10v1H41zM40 5h1v10h-1zM51 5h1v10h-1z" />
        <path d="M45 7h2v2h2v2h-2v2h-2v-2h-2V9h2z" />
      </svg>
      <p>
        {t(
          "The app has storage of its own. To bring your things along, back up here and restore there.",
        )}
      </p>
    </>
  );
}
