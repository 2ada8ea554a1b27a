/** The share sheet: one parcel, and each way to send it that suits its size and this device. */
import { render } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import {
  CHAT_CHARACTERS,
  makeFile,
  makeLink,
  type Parcel,
  QR_CHARACTERS,
} from "../../../core/share/mod.ts";
import { loadStyles } from "../assets.ts";
import { QrCode } from "./qr-code.tsx";
import { copy, type Outcome, save, share } from "./send.ts";

/** Firefox opens no address past a million characters, and a field with one is slow long before. */
const MAX_LINK_CHARACTERS = 200_000;

/** Resolves once the sheet is showing. Rejects with a `ShareError` if the parcel cannot be sent. */
export async function showShareSheet(parcel: Parcel, title: string): Promise<void> {
  const link = makeLink(parcel, new URL(".", document.baseURI).href);
  const { name, text } = makeFile(parcel);
  const file = new File([text], name, { type: "text/plain" });
  await Promise.all([loadStyles("menu.css"), loadStyles("share.css")]);
  if (document.querySelector("dialog.share")) return;

  const dialog = document.createElement("dialog");
  dialog.className = "menu share";
  dialog.setAttribute("aria-labelledby", "share-title");
  dialog.addEventListener("close", () => {
    render(null, dialog);
    dialog.remove();
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  render(<Sheet {...{ title, link, file }} close={() => dialog.close()} />, dialog);
  document.body.append(dialog);
  dialog.showModal();
}

interface SheetProps {
  title: string;
  link: string;
  file: File;
  close(): void;
}

function Sheet({ title, link, file, close }: SheetProps) {
  const [outcome, setOutcome] = useState<Outcome>();
  const field = useRef<HTMLInputElement>(null);
  const code = useMemo(() => link.length <= QR_CHARACTERS && <QrCode text={link} />, [link]);
  const offersLink = link.length <= MAX_LINK_CHARACTERS;

  const asLink = { title, url: link };
  const asFile = { files: [file] };
  const linkWays = [
    { label: "Share link", able: navigator.canShare?.(asLink), send: () => share(asLink) },
    { label: "Copy link", able: true, send: () => copy(link, field.current) },
  ].filter(() => offersLink);
  const fileWays = [
    { label: "Share file", able: navigator.canShare?.(asFile), send: () => share(asFile) },
    { label: "Save file", able: true, send: () => save(file) },
  ];
  const rows = link.length > CHAT_CHARACTERS ? [fileWays, linkWays] : [linkWays, fileWays];

  return (
    <>
      <header>
        <h2 id="share-title">Share {title}</h2>
        <button type="button" class="chip" onClick={close}>Done</button>
      </header>
      <div class="ways">
        {code}
        <div>
          <p id="share-advice">{advise(link.length)}</p>
          {rows.filter((ways) => ways.length > 0).map((ways, row) => (
            <div key={row} class="buttons">
              {ways.filter(({ able }) => able).map(({ label, send }, column) => (
                <button
                  key={label}
                  type="button"
                  class={row + column === 0 ? "chip primary" : "chip"}
                  autofocus={row + column === 0}
                  aria-describedby={row + column === 0 ? "share-advice" : undefined}
                  onClick={async () => setOutcome(await send())}
                >
                  {label}
                </button>
              ))}
            </div>
          ))}
          {offersLink && (
            <input
              ref={field}
              type="text"
              readOnly
              aria-label="Link"
              value={link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
          <div role="status">{outcome && <p class={outcome.kind}>{outcome.text}</p>}</div>
        </div>
      </div>
    </>
  );
}

function advise(characters: number): string {
  if (characters <= QR_CHARACTERS) {
    return "Let a friend scan this, or send the link. It holds everything, so nothing is uploaded.";
  }
  if (characters <= CHAT_CHARACTERS) {
    return "This link is too long for a QR code that scans well, but it fits in a chat message.";
  }
  if (characters > MAX_LINK_CHARACTERS) return "This is too large for a link. Send the file.";
  const count = characters.toLocaleString("en-GB");
  return `At ${count} characters, this link is too long for some chat apps. Send the file instead.`;
}
