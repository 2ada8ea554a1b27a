/** The share sheet: one thing to send, and each way to send it that suits its size and this device. */
import { useMemo, useRef } from "preact/hooks";
import { QrCode } from "../../../components/mod.ts";
import { CHAT_CHARACTERS, QR_CHARACTERS } from "../../../formats/mod.ts";
import { t } from "../../../languages/mod.ts";
import { type App, host } from "../../state/mod.ts";
import {
  Button,
  canShareFile,
  copy,
  Frame,
  type IconName,
  type Outcome,
  saveFile,
  share,
  showDialog,
  showOutcome,
} from "../../ui/mod.ts";

/** Firefox opens no address past a million characters, and a field with one is slow long before. */
const MAX_LINK_CHARACTERS = 200_000;

interface Sendable {
  readonly heading: string;
  /** Goes with the link, into the device's own share sheet. */
  readonly title: string;
  readonly link: string;
  /** It holds the same as the link. A short link has none. */
  readonly file?: File;
  /** It is offered where there is a gallery. */
  publish?(): Promise<void>;
}

interface Way {
  readonly icon: IconName;
  readonly label: string;
  send(): Promise<Outcome | undefined>;
}

export function showShortLink(app: App, { link, title }: { link: string; title: string }): void {
  showSharing(app, { heading: t("Share {title}", { title }), title, link });
}

export function showSharing(app: App, sendable: Sendable): void {
  showDialog(
    { key: "share", kind: "sheet", label: sendable.heading, className: "share" },
    (close) => <Sheet {...sendable} app={app} close={close} />,
  );
}

function Sheet(props: Sendable & { app: App; close(): void }) {
  const { app, heading, title, link, file, publish, close } = props;
  const field = useRef<HTMLInputElement>(null);
  const code = useMemo(() => link.length <= QR_CHARACTERS && <QrCode text={link} />, [link]);
  const offersLink = link.length <= MAX_LINK_CHARACTERS;

  const ways: Way[] = [];
  const asLink = { title, url: link };
  if (offersLink && navigator.canShare?.(asLink)) {
    ways.push({ icon: "share", label: t("Share link"), send: () => share(asLink) });
  }
  if (offersLink) {
    ways.push({ icon: "link", label: t("Copy link"), send: () => copy(link, field.current) });
  }
  if (file) {
    const label = canShareFile(file) ? t("Share file") : t("Save file");
    const asFile: Way = { icon: "file", label, send: () => saveFile(file) };
    if (link.length > CHAT_CHARACTERS) ways.unshift(asFile);
    else ways.push(asFile);
  }

  const footer = ways.map(({ icon, label, send }, index) => (
    <Button
      key={label}
      icon={icon}
      kind={index === 0 ? "primary" : undefined}
      autofocus={index === 0}
      onPress={() => send().then((outcome) => outcome && showOutcome(app.notices, outcome))}
    >
      {label}
    </Button>
  ));
  return (
    <Frame title={heading} onClose={close} footer={footer}>
      <div class="sendable">
        {code}
        <div>
          <p>{file ? advise(link.length) : t("It is in the gallery, at this short link.")}</p>
          {offersLink && (
            <input
              ref={field}
              type="text"
              readOnly
              aria-label={t("Link")}
              value={link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
          {publish && host.value.gallery && (
            <Button icon="globe" onPress={publish}>{t("Publish to the gallery…")}</Button>
          )}
        </div>
      </div>
    </Frame>
  );
}

function advise(characters: number): string {
  if (characters <= QR_CHARACTERS) {
    return t("Let a friend scan this, or send the link. Nothing is uploaded.");
  }
  if (characters <= CHAT_CHARACTERS) {
    return t("This link is too long for a QR code, but it fits in a chat message.");
  }
  if (characters > MAX_LINK_CHARACTERS) return t("This is too large for a link. Send the file.");
  return t("This link is too long for some chat apps. Send the file instead.");
}
