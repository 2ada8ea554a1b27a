/** What this device has published, each with its link and a way to withdraw it. */
import { useState } from "preact/hooks";
import type { Arcade } from "../arcade.ts";
import { showShortLink } from "../share/sheet.tsx";
import { gallery, isAbsent, useJob } from "./calls.tsx";
import { forgetPublication, listPublications, type Publication } from "./publications.ts";

interface Props {
  arcade: Arcade;
  /** Lists only this draft's, and unfolded. */
  draft?: string;
  onChange(): void;
}

export function Published({ arcade: { store }, draft, onChange }: Props) {
  const { busy, status, run } = useJob();
  const [asking, setAsking] = useState("");

  async function withdraw(id: string, publication: Publication): Promise<string> {
    await gallery.withdraw(id, publication.secret).catch((error) => {
      if (!isAbsent(error)) throw error;
    });
    forgetPublication(store, publication);
    onChange();
    return `Withdrew ${publication.name}. Those who installed it still have it.`;
  }

  const rows = listPublications(store).flatMap((publication) => {
    const { entry, name, at } = publication;
    if (!entry || (draft && draft !== publication.draft)) return [];
    const isAsking = asking === entry.id;
    const act = () =>
      run(() => isAsking ? withdraw(entry.id, publication) : showShortLink(entry.link, name));
    return (
      <div key={entry.id} class="row" role="group" aria-label={name}>
        <span>
          <b>{name}</b>
          <small>{new Date(at).toLocaleString()}</small>
        </span>
        <button
          type="button"
          class={isAsking ? "chip danger" : "chip"}
          disabled={busy}
          onClick={act}
        >
          {isAsking ? "Withdraw it" : "Link"}
        </button>
        <button type="button" class="chip" onClick={() => setAsking(isAsking ? "" : entry.id)}>
          {isAsking ? "Cancel" : "Withdraw…"}
        </button>
      </div>
    );
  });

  return (
    <>
      {rows.length > 0 && (
        <details class="published" open={!!draft}>
          <summary>Published by you ({rows.length})</summary>
          {rows}
        </details>
      )}
      {status}
    </>
  );
}
