/** `dino publish`: sends a plugin to a gallery, or withdraws it. */

import type { SharePayload } from "../../formats/mod.ts";
import {
  checkSize,
  describePlace,
  describeRemaining,
  type ErrorCode,
  galleryClient,
  GalleryError,
  makeSecret,
  type Submission,
  versionsOf,
} from "../../gallery/mod.ts";
import { defineCommand, EXIT, type ExitCode, UsageError } from "../command.ts";
import { printLine, printNotice } from "../output.ts";
import { payloadOfSources, readSources } from "../sources.ts";

const SECRET_VARIABLE = "DINO_SECRET";
/** An id, or a short link with its site. */
const ENTRY = /^(?:(https?:\/\/.+\/)p\/)?([a-z\d]{1,64})\/?(?:[?#].*)?$/i;
/** With these the gallery never looked at the plugin: the address or the input cannot be used. */
const BAD_USAGE: readonly ErrorCode[] = ["bad-request", "too-large", "no-gallery", "unreachable"];

export default defineCommand({
  summary: "Put a plugin in a gallery and print its short link, or withdraw it.",
  operands: { value: "FILE" },
  flags: {
    to: { value: "URL", help: "The address of the site that has the gallery." },
    replaces: { value: "ID|LINK", help: "Publish it as a newer version of this entry." },
    "remix-of": { value: "ID|LINK", help: "Credit the entry that it was made from." },
    unlisted: { help: "Only get a short link: the gallery does not list it." },
    withdraw: { help: "Withdraw an entry, for ever. Give its id or link in place of FILE." },
    "all-versions": { help: "With --withdraw: withdraw each other version of it too." },
    list: { help: "List what a secret has published. Give the site's address in place of FILE." },
    secret: {
      value: "SECRET",
      help: `For --replaces, --withdraw and --list. Default: the variable ${SECRET_VARIABLE}.`,
    },
  },
  examples: [
    "dino publish high-five.ts --to https://example.org/",
    "dino publish high-five.ts --to https://example.org/ --unlisted",
    "dino publish high-five.ts --replaces https://example.org/p/ID --secret SECRET",
    "dino publish https://example.org/p/ID --withdraw --secret SECRET",
    "dino publish https://example.org/p/ID --withdraw --all-versions --secret SECRET",
    "dino publish https://example.org/ --list --secret SECRET",
  ],

  async run(flags, [operand]) {
    function secretFor(flag: string): string {
      const secret = (flags.secret ?? Deno.env.get(SECRET_VARIABLE))?.trim();
      if (secret) return secret;
      throw new UsageError(`${flag} needs the entry's secret, in --secret or ${SECRET_VARIABLE}.`);
    }

    if (flags["all-versions"] && !flags.withdraw) {
      throw new UsageError("--all-versions goes with --withdraw.");
    }
    const { unlisted } = flags;
    if (unlisted && (flags.list || flags.withdraw || flags.replaces)) {
      throw new UsageError("--unlisted does not go with --list, --withdraw or --replaces.");
    }
    if (flags.list) {
      if (flags.withdraw || flags.replaces || flags["remix-of"]) {
        throw new UsageError("--list does not go with --withdraw, --replaces or --remix-of.");
      }
      return list(parseSite(flags.to ?? operand), secretFor("--list")).catch(reportFailure);
    }
    if (flags.withdraw) {
      if (flags.replaces || flags["remix-of"]) {
        throw new UsageError("--withdraw does not go with --replaces or --remix-of.");
      }
      const { id, site } = parseEntry("--withdraw", operand);
      const withdraw = flags["all-versions"] ? withdrawAll : withdrawOne;
      return withdraw(parseSite(flags.to ?? site), id, secretFor("--withdraw")).catch(
        reportFailure,
      );
    }

    const older = flags.replaces ? parseEntry("--replaces", flags.replaces) : undefined;
    const remixOf = flags["remix-of"] && parseEntry("--remix-of", flags["remix-of"]).id;
    const site = parseSite(flags.to ?? older?.site);
    const replaces = older && { id: older.id, secret: secretFor("--replaces") };
    const secret = replaces?.secret ?? flags.secret?.trim() ?? makeSecret();
    const payload = await readPayload(operand);
    const isNewSecret = !replaces && flags.secret === undefined;
    return publish(site, { parcel: payload, remixOf, replaces, secret, unlisted }, isNewSecret)
      .catch(
        reportFailure,
      );
  },
});

/** The file, after each one that it imports. */
async function readPayload(file: string): Promise<SharePayload> {
  const sources = await readSources([file]);
  const { library, ...payload } = sources;
  if (payload.guests.length === 0) throw new UsageError("That holds settings, and no plugin.");
  return library.length === 0 ? payload : payloadOfSources(sources);
}

async function publish(
  site: string,
  submission: Submission,
  isNewSecret: boolean,
): Promise<ExitCode> {
  checkSize(submission.parcel);
  // The gallery goes on with its check if this command is stopped, so the secret cannot wait.
  if (isNewSecret) printNotice(`Sending it with --secret ${submission.secret}`);
  let hasWaited = false;
  function onPlace(place: number): void {
    hasWaited ||= place > 0;
    if (hasWaited) printNotice(describePlace(place));
  }
  const publishing = galleryClient(site).publish(submission, { onPlace });
  const { link, created, secret } = await publishing.catch((error) => {
    const lacksPath = error instanceof GalleryError && error.code === "not-found";
    if (lacksPath && submission.unlisted && !submission.remixOf) {
      throw new GalleryError(
        "no-gallery",
        "This gallery is too old for --unlisted, and took nothing.",
      );
    }
    if (!(error instanceof GalleryError && error.isUncertain)) throw error;
    const advice = submission.replaces ? "" : ` Try again with --secret ${submission.secret}, ` +
      "which keeps the plugin yours if it did arrive.";
    throw new GalleryError(error.code, error.message + advice);
  });
  // The secret goes first, since a closed stdout ends the command.
  if (!created) {
    printNotice(
      submission.unlisted ? "This had a link already." : "This was in the gallery already.",
    );
  }
  if (secret) {
    printNotice(`Secret: ${secret}`);
    printNotice(
      `Keep it: it withdraws this plugin${
        submission.unlisted ? "" : ", or posts a newer version"
      }.`,
    );
  }
  printLine(link);
  return EXIT.success;
}

async function list(site: string, secret: string): Promise<ExitCode> {
  const copies = await galleryClient(site).copies(secret);
  for (const { link, status, publishedAt, name, unlisted } of copies) {
    printLine(
      `${link} ${unlisted && status === "public" ? "unlisted" : status} ${publishedAt} ${name}`,
    );
  }
  if (copies.length === 0) printNotice("Nothing in this gallery has that secret.");
  return EXIT.success;
}

async function withdrawOne(site: string, id: string, secret: string): Promise<ExitCode> {
  const gallery = galleryClient(site);
  // An older gallery cannot list copies, and must still withdraw.
  const copies = await gallery.copies(secret).catch(() => undefined);
  await gallery.withdraw(id, secret);
  printNotice(`Withdrew ${id}.`);
  if (!copies) {
    printNotice("Any other version stays public. The gallery did not say whether there is one.");
    return EXIT.success;
  }
  const versions = versionsOf(id, copies);
  printNotice(describeRemaining(id, versions, ({ link }) => link));
  const others = versions.filter((copy) => copy.id !== id && copy.status === "public");
  for (const { link } of others) printNotice(`  ${link}`);
  if (others.length > 0) printNotice("To withdraw those too, add --all-versions.");
  return EXIT.success;
}

async function withdrawAll(site: string, id: string, secret: string): Promise<ExitCode> {
  const gallery = galleryClient(site);
  const versions = versionsOf(id, await gallery.copies(secret)).map((copy) => copy.id);
  // Oldest first, so that a failure half way brings no old version back into the lists.
  for (const each of new Set([...versions.toReversed(), id])) {
    await gallery.withdraw(each, secret);
    printNotice(`Withdrew ${each}.`);
  }
  printNotice("No version with this secret stays public. Those who installed it still have it.");
  return EXIT.success;
}

function reportFailure(error: unknown): ExitCode {
  if (!(error instanceof GalleryError)) throw error;
  printNotice(`dino: ${error.message}`);
  // The message has the first problem in it.
  for (const { message } of error.details.problems?.slice(1) ?? []) printNotice(`dino: ${message}`);
  return BAD_USAGE.includes(error.code) ? EXIT.usage : EXIT.no;
}

function parseEntry(flag: string, text: string): { id: string; site?: string } {
  const [, site, id] = ENTRY.exec(text.trim()) ?? [];
  if (id) return { id: id.toLowerCase(), site };
  throw new UsageError(`${flag} takes an entry's id or its short link, not "${text}".`);
}

function parseSite(text: string | undefined): string {
  if (!text) throw new UsageError("Say which gallery, as in --to https://example.org/.");
  const url = URL.parse(text);
  if (url?.protocol !== "https:" && url?.protocol !== "http:") {
    throw new UsageError(`--to takes an address such as https://example.org/, not "${text}".`);
  }
  // People copy the address of the gallery's own page.
  return url.origin + url.pathname.replace(/\/gallery\/?$/, "/");
}
