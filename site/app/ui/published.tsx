/** What this device has published, each with its link and a way to withdraw it. */
import { Fragment } from "preact";
import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import { type Copy, describeRemaining } from "../../gallery/mod.ts";
import { language, t } from "../../languages/mod.ts";
import {
  type App,
  findCopies,
  gallery,
  isUnlistedId,
  listAwaited,
  listPublications,
  withdrawCopies,
} from "../state/mod.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { useJob } from "./job.tsx";

/** How often to ask after a plugin that the gallery may still be checking. */
const POLL_MS = 4000;

interface Props {
  app: App;
  /** Lists only this draft's, and unfolded. */
  draft?: string;
  /** This page is itself waiting for an answer, so there is no need to ask after one. */
  isSending?: boolean;
  onChange(): void;
}

interface Question {
  readonly copy: Copy;
  /** All of its draft's, this one included. */
  readonly versions: readonly Copy[];
}

const timeOf = (at: number | string) =>
  new Date(at).toLocaleString(language.value.tag, { dateStyle: "medium", timeStyle: "medium" });

export function Published({ app: { store, open }, draft, isSending, onChange }: Props) {
  const { busy, status, run } = useJob();
  const [question, setQuestion] = useState<Question>();
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  const announce = useRef(onChange);
  announce.current = onChange;
  const publisher = { store, gallery };
  const isShown = (publication: { draft: string }) => !draft || draft === publication.draft;
  const publications = listPublications(store).filter(isShown);
  const awaited = () => isSending ? [] : listAwaited(store, Date.now()).filter(isShown);

  useEffect(() => {
    if (isSending) return;
    async function refresh(those: readonly { draft: string }[]): Promise<void> {
      const before = listPublications(store).length;
      const drafts = new Set(those.map(({ draft }) => draft));
      // While the gallery is out of reach, the list stays as it is.
      await Promise.allSettled([...drafts].map((each) => findCopies(publisher, each)));
      redraw();
      if (listPublications(store).length !== before) announce.current();
    }
    refresh(publications);
    const timer = setInterval(() => refresh(awaited()), POLL_MS);
    return () => clearInterval(timer);
  }, [draft, isSending]);

  async function ask({ id, link }: Pick<Copy, "id" | "link">, itsDraft: string): Promise<void> {
    const versions = await findCopies(publisher, itsDraft);
    const copy = versions.find((version) => version.id === id);
    if (!copy) {
      throw new Error(t("This gallery does not have {link}, or has it no longer.", { link }));
    }
    setQuestion({ copy, versions });
  }

  async function withdraw(copies: readonly Copy[], news: string): Promise<string> {
    try {
      await withdrawCopies(publisher, copies);
      return news;
    } finally {
      setQuestion(undefined);
      onChange();
    }
  }

  const button = (label: string, job: () => Promise<string | void>, kind?: "danger") => (
    <Button
      kind={kind}
      disabled={busy}
      onPress={() => run(job)}
    >
      {label}
    </Button>
  );

  function choices({ copy, versions }: Question) {
    const remaining = describeRemaining(copy.id, versions, ({ id, publishedAt }) => {
      const shownAt = publications.find(({ entry }) => entry?.id === id)?.at;
      return t("the one from {time}", { time: timeOf(shownAt ?? publishedAt) });
    });
    const values = { name: copy.name, count: versions.length };
    const one = () => withdraw([copy], `${t("Withdrew {name}.", values)} ${remaining}`);
    const all = () => withdraw(versions, t("Withdrew all {count} versions of {name}.", values));
    return (
      <div class="withdrawal" role="group" aria-label={t("Withdraw {name}", values)} ref={reveal}>
        <p>{t("Withdrawing is for ever. Those who installed it keep it.")}</p>
        {button(t("Withdraw this version"), one, "danger")}
        <small>{remaining}</small>
        {versions.length > 1 && (
          <>
            {button(t("Withdraw all versions"), all, "danger")}
            <small>{t("None of the {count} versions stays public.", values)}</small>
          </>
        )}
      </div>
    );
  }

  const rows = publications.flatMap(({ entry, name, at, secret, draft }) => {
    if (!entry) return [];
    const isAsking = question?.copy.id === entry.id;
    const unlisted = isUnlistedId(draft);
    return (
      <Fragment key={entry.id + secret}>
        <div class="row" role="group" aria-label={name}>
          <span>
            <b>{name}</b>
            <small>{timeOf(at)}</small>
            {unlisted && <small>{t("Not listed in the gallery")}</small>}
          </span>
          {button(t("Link"), () =>
            open({ screen: "share-link", link: entry.link, title: name, unlisted }))}
          <Button
            onPress={() =>
              isAsking ? setQuestion(undefined) : run(() => ask(entry, draft))}
          >
            {isAsking ? t("Cancel") : t("Withdraw…")}
          </Button>
        </div>
        {isAsking && choices(question)}
      </Fragment>
    );
  });

  return (
    <>
      {[...new Set(awaited().map(({ name }) => name))].map((name) => (
        <p key={name}>
          {t("{name} was sent, with no answer yet. If the gallery takes it, it will show here.", {
            name,
          })}
        </p>
      ))}
      {rows.length > 0 && (
        <details class="fold published" open={!!draft}>
          <summary>
            <Icon name="star" />
            {t("Published by you ({count})", { count: rows.length })}
          </summary>
          {rows}
        </details>
      )}
      {status}
    </>
  );
}

function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
