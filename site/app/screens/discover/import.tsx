/** Bringing things in, by paste, file, drop or camera, and backing everything up. */
import { useEffect, useState } from "preact/hooks";
import { loadStyles } from "../../boot/mod.ts";
import { bytesOf, dropped, identifyData, type IncomingData, routeOf } from "../../incoming/mod.ts";
import { readBackup, restoreInto } from "../../state/backup/mod.ts";
import { type App, dailyMode, messageOf } from "../../state/mod.ts";
import { NextStep, type Outcome, saveBackup } from "../../ui/mod.ts";
import { Camera } from "./camera.tsx";

export function Import({ app }: { app: App }) {
  const [text, setText] = useState("");
  const [scanning, setScanning] = useState(false);
  const [news, attempt] = useNews();

  async function take(data: IncomingData): Promise<Outcome | undefined> {
    if (typeof data === "string" && !data.trim()) {
      throw new Error("There is nothing to open. Copy a link or a plugin's code, then paste it.");
    }
    const arrival = await identifyData(data);
    if ("backup" in arrival) {
      return { kind: "success", text: await restoreInto(app, arrival.backup) };
    }
    if ("daily" in arrival) {
      return void await app.play(dailyMode(arrival.daily)).then(app.navigation.closeAll);
    }
    if ("shortLink" in arrival) {
      return void await app.open({ screen: "entry", ...arrival.shortLink });
    }
    app.navigation.closeAll();
    await app.open(routeOf(arrival.payload)).catch(app.report);
  }

  async function paste(): Promise<Outcome | undefined> {
    const copied = await readClipboard();
    setText(copied);
    return take(copied);
  }

  function finishScan(scanned: Promise<string>): void {
    setScanning(false);
    attempt(() => scanned.then(take));
  }

  useEffect(() => {
    attempt(() => loadStyles("screens.css").then(() => undefined));
    // Ahead of the page's own listener, whose notices the menu would hide.
    function onDrop(event: DragEvent): void {
      const data = dropped(event);
      if (data) attempt(() => take(data));
    }
    addEventListener("drop", onDrop, true);
    return () => removeEventListener("drop", onDrop, true);
  }, []);

  return (
    <>
      <label class="paste">
        <b>Paste a link, or a plugin's code</b>
        <textarea
          rows={4}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <div class="buttons">
        <button
          type="button"
          class={text ? "button" : "button primary"}
          onClick={() => attempt(paste)}
        >
          Paste
        </button>
        <button
          type="button"
          class={text ? "button primary" : "button"}
          onClick={() => attempt(() => take(text))}
        >
          Open
        </button>
      </div>
      <div class="buttons ways">
        <FileChip label="Choose a file" multiple onPick={(files) => attempt(() => take(files))} />
        <button type="button" class="button" onClick={() => setScanning(!scanning)}>
          {scanning ? "Stop camera" : "Scan a code"}
        </button>
      </div>
      {scanning && <Camera onEnd={finishScan} />}
      <Status news={scanning ? undefined : news} />
      <p>You see what it holds before you play or keep it. You can also drop a file here.</p>
      <Backups app={app} />
    </>
  );
}

function Backups({ app }: { app: App }) {
  const [news, attempt] = useNews();

  async function restore(file: File): Promise<Outcome> {
    return { kind: "success", text: await restoreInto(app, readBackup(await bytesOf(file))) };
  }

  return (
    <>
      <h3>Backup</h3>
      <p>
        One file holds your plugins, their history, your settings, your records and the secrets of
        what you have published, so keep it to yourself. Restoring adds to what is here, and keeps
        the choices that you have made on this device.
      </p>
      <div class="buttons ways">
        <button type="button" class="button" onClick={() => attempt(() => saveBackup(app))}>
          Back up
        </button>
        <FileChip label="Restore" onPick={([file]) => attempt(() => restore(file))} />
        <NextStep after={news} onDone={(outcome) => attempt(() => Promise.resolve(outcome))} />
      </div>
      <Status news={news} />
    </>
  );
}

function FileChip(props: { label: string; multiple?: boolean; onPick(files: File[]): void }) {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) props.onPick([...input.files]);
    // So that the same file can be chosen again.
    input.value = "";
  }
  return (
    <label class="button">
      {props.label}
      {/* No `accept`, with which iOS greys out each type that it does not know. */}
      <input type="file" multiple={props.multiple} onChange={onChange} />
    </label>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function Status({ news }: { news?: Outcome }) {
  return (
    <div role="status" class="outcome">
      {news && <p ref={reveal} class={news.kind}>{news.text}</p>}
    </div>
  );
}

/** How the latest job went, and a way to start another. */
function useNews(): [Outcome | undefined, (job: () => Promise<Outcome | undefined>) => void] {
  const [news, setNews] = useState<Outcome>();
  return [news, (job) => {
    setNews(undefined);
    job().then(
      (outcome) => outcome && setNews(outcome),
      (error) => setNews({ kind: "problem", text: messageOf(error) }),
    );
  }];
}

async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch (cause) {
    throw new Error("The browser did not allow that. Paste into the box, then Open.", { cause });
  }
}
