/** The share sheet: one thing to send, and each way to send it that suits its size and this device. */
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { QrCode } from "../../../components/mod.ts";
import {
  CHAT_CHARACTERS,
  makeQrFrames,
  QR_CHARACTERS,
  ShareError,
  SHORT_CHAT_CHARACTERS,
} from "../../../formats/mod.ts";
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
import { AnimatedCode } from "./animated-code.tsx";

/** Firefox opens no address past a million characters, and a field with one is slow long before. */
const MAX_LINK_CHARACTERS = 200_000;

interface Sendable {
  readonly heading: string;
  /** Goes with the link, into the device's own share sheet. */
  readonly title: string;
  readonly link: string;
  /** It holds the same as the link. A short link has none. */
  readonly file?: File;
  /** Of a short link: whether the gallery leaves it out of its lists. */
  readonly unlisted?: boolean;
  /** These two are offered where there is a gallery. */
  publish?(): Promise<void>;
  shorten?(): void;
  exportPage?(): Promise<File>;
}

interface Way {
  readonly icon: IconName;
  readonly label: string;
  send(): Promise<Outcome | undefined>;
}

export function showShortLink(
  app: App,
  { link, title, unlisted }: Pick<Sendable, "link" | "title" | "unlisted">,
): void {
  showSharing(app, { heading: t("Share {title}", { title }), title, link, unlisted });
}

export function showSharing(app: App, sendable: Sendable): void {
  showDialog(
    { key: "share", kind: "sheet", label: sendable.heading, className: "share" },
    (close) => <Sheet {...sendable} app={app} close={close} />,
  );
}

function Sheet(props: Sendable & { app: App; close(): void }) {
  const { app, heading, title, link, file, unlisted, publish, shorten, exportPage, close } = props;
  const field = useRef<HTMLInputElement>(null);
  const { code, advice } = useMemo(() => codeOf(app, link), [link]);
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

  const savePage = exportPage &&
    (() =>
      exportPage().then(saveFile).then((outcome) => showOutcome(app.notices, outcome), app.report));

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
          <p>{file ? advice : describeShortLink(unlisted)}</p>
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
          {link.length > SHORT_CHAT_CHARACTERS && <small>{adviseOnLength(link.length)}</small>}
          {shorten && host.value.gallery && (
            <Button icon="link" onPress={shorten}>{t("Get a short link…")}</Button>
          )}
          {publish && host.value.gallery && (
            <Button icon="globe" onPress={publish}>{t("Publish to the gallery…")}</Button>
          )}
          {savePage && (
            <Button icon="download" onPress={savePage}>{t("Export as a web page")}</Button>
          )}
        </div>
      </div>
    </Frame>
  );
}

/** One code if that will do, or else an animated one, or else the reason why there is none. */
function codeOf(app: App, link: string): { code?: VNode; advice: string } {
  if (link.length <= QR_CHARACTERS) {
    const advice = t("Let a friend scan this, or send the link. Nothing is uploaded.");
    return { code: <QrCode text={link} />, advice };
  }
  try {
    return {
      code: <AnimatedCode app={app} frames={makeQrFrames(link)} />,
      advice: t("On your friend's phone, open Discover in this app and tap Scan a code."),
    };
  } catch (error) {
    if (!(error instanceof ShareError)) throw error;
    return { advice: error.message };
  }
}

function adviseOnLength(characters: number): string {
  if (characters > MAX_LINK_CHARACTERS) return t("This is too large for a link. Send the file.");
  return t(
    "This link has {characters, number} characters, and some chat apps stop at {limit, number}. The file always arrives whole.",
    { characters, limit: SHORT_CHAT_CHARACTERS },
  );
}

function describeShortLink(unlisted?: boolean): string {
  return unlisted
    ? t("Anyone with this short link can play it. The gallery does not list it.")
    : t("It is in the gallery, at this short link.");
}
