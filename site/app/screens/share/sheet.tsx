/** The share sheet: one thing to send, and each way to send it that suits its size and this device. */
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { QrCode } from "../../../components/mod.ts";
import { CHAT_CHARACTERS, QR_CHARACTERS } from "../../../formats/mod.ts";
import { loadStyles } from "../../boot/mod.ts";
import {
  canShareFile,
  copy,
  NextStep,
  type Outcome,
  saveFile,
  share,
  showDialog,
  textFile,
} from "../../ui/mod.ts";

/** Firefox opens no address past a million characters, and a field with one is slow long before. */
const MAX_LINK_CHARACTERS = 200_000;

/** The link and the file hold the same thing. */
export function showLinkAndFile(
  title: string,
  link: string,
  { name, text }: { name: string; text: string },
  more?: VNode,
): Promise<void> {
  const file = textFile({ name, text });
  return show({ title, link, file, more, advice: advise(link.length) });
}

export function showShortLink(link: string, title: string): Promise<void> {
  return show({ title, link, advice: "It is in the gallery, at this short link." });
}

interface Sendable {
  title: string;
  link: string;
  advice: string;
  file?: File;
  more?: VNode;
}

async function show(sendable: Sendable): Promise<void> {
  await Promise.all([loadStyles("screens.css"), loadStyles("screens.css")]);
  if (document.querySelector("dialog.share[open] > .ways")) return;
  showDialog({
    key: "share",
    kind: "sheet",
    label: `Share ${sendable.title}`,
    className: "share",
  }, (close) => <Sheet {...sendable} close={close} />);
}

function Sheet({ title, link, advice, file, more, close }: Sendable & { close(): void }) {
  const [outcome, setOutcome] = useState<Outcome>();
  const field = useRef<HTMLInputElement>(null);
  const code = useMemo(() => link.length <= QR_CHARACTERS && <QrCode text={link} />, [link]);
  const offersLink = link.length <= MAX_LINK_CHARACTERS;

  const asLink = { title, url: link };
  const linkWays = [
    { label: "Share link", able: navigator.canShare?.(asLink), send: () => share(asLink) },
    { label: "Copy link", able: true, send: () => copy(link, field.current) },
  ].filter(() => offersLink);
  const fileWays = (file ? [file] : []).map((file) => ({
    label: canShareFile(file) ? "Share file" : "Save file",
    able: true,
    send: () => saveFile(file),
  }));
  const rows = link.length > CHAT_CHARACTERS ? [fileWays, linkWays] : [linkWays, fileWays];

  return (
    <>
      <header>
        <h2>Share {title}</h2>
        <button type="button" class="button" onClick={close}>Done</button>
      </header>
      <div class="ways">
        {code}
        <div>
          <p id="share-advice">{advice}</p>
          {rows.filter((ways) => ways.length > 0).map((ways, row) => (
            <div key={row} class="buttons">
              {ways.filter(({ able }) => able).map(({ label, send }, column) => (
                <button
                  key={label}
                  type="button"
                  class={row + column === 0 ? "button primary" : "button"}
                  autofocus={row + column === 0}
                  aria-describedby={row + column === 0 ? "share-advice" : undefined}
                  onClick={async () => setOutcome(await send())}
                >
                  {label}
                </button>
              ))}
            </div>
          ))}
          {more}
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
          <NextStep after={outcome} onDone={setOutcome} />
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
