/** Opening what a friend has sent: by paste, by file or by camera. */
import { useState } from "preact/hooks";
import { t } from "../../../languages/mod.ts";
import { openIncoming } from "../../incoming/mod.ts";
import { type App, messageOf } from "../../state/mod.ts";
import { Button, Frame, Icon, showDialog } from "../../ui/mod.ts";
import { Camera } from "./camera.tsx";

export function ImportForm({ app }: { app: App }) {
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) openIncoming(app, [...input.files]);
    // So that the same file can be chosen again.
    input.value = "";
  }
  return (
    <div class="ways-to-open">
      <Button icon="link" onPress={() => showPaste(app)}>{t("Paste a link")}</Button>
      <label class="button">
        <Icon name="file" />
        <span>{t("Choose a file")}</span>
        {/* No `accept`, with which iOS greys out each type that it does not know. */}
        <input type="file" multiple onChange={choose} />
      </label>
      <Button icon="camera" onPress={() => showScanner(app)}>{t("Scan a code")}</Button>
    </div>
  );
}

interface SheetProps {
  app: App;
  close(): void;
}

function showPaste(app: App): void {
  showDialog(
    { key: "paste", kind: "sheet", label: t("Paste a link") },
    (close) => <Paste app={app} close={close} />,
  );
}

function Paste({ app, close }: SheetProps) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");

  async function open(pasted: string): Promise<void> {
    setText(pasted);
    setProblem(pasted.trim() ? "" : t("There is nothing to open. Copy a link, then paste it."));
    if (pasted.trim()) await openIncoming(app, pasted, { onRead: close, onProblem: setProblem });
  }

  async function paste(): Promise<void> {
    try {
      await open(await navigator.clipboard.readText());
    } catch {
      setProblem(t("The browser did not allow that. Paste into the box, then tap Open."));
    }
  }

  const footer = (
    <>
      <Button icon="paste" kind={text ? undefined : "primary"} autofocus onPress={paste}>
        {t("Paste")}
      </Button>
      {text && <Button icon="next" kind="primary" onPress={() => open(text)}>{t("Open")}</Button>}
    </>
  );
  return (
    <Frame title={t("Paste a link")} onClose={close} footer={footer}>
      <label class="text-field">
        <b>{t("A link, or a plugin's code")}</b>
        <textarea
          rows={3}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {problem
        ? <p class="status problem" role="alert">{problem}</p>
        : <small>{t("You see what it holds before you play or keep it.")}</small>}
    </Frame>
  );
}

function showScanner(app: App): void {
  showDialog(
    { key: "scan", kind: "sheet", label: t("Scan a code") },
    (close) => <Scanner app={app} close={close} />,
  );
}

function Scanner({ app, close }: SheetProps) {
  const [problem, setProblem] = useState("");

  /** A whole game takes a moment to load, in which the scan would seem to have come to nothing. */
  async function open(link: string): Promise<void> {
    const text = t("Scanned. Opening…");
    function onRead(): void {
      close();
      app.notices.show({ kind: "news", text });
    }
    await openIncoming(app, link, { onRead, onProblem: setProblem });
    app.notices.clear(text);
  }

  function finish(scanned: Promise<string>): void {
    scanned.then(open, (error) => setProblem(messageOf(error)));
  }
  const retry = (
    <Button kind="primary" icon="restart" onPress={() => setProblem("")}>{t("Try again")}</Button>
  );
  return (
    <Frame title={t("Scan a code")} onClose={close} footer={problem && retry}>
      {problem ? <p class="status problem" role="alert">{problem}</p> : <Camera onEnd={finish} />}
    </Frame>
  );
}
