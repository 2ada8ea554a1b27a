/** Says in plain words why data failed its schema: where, what was found, and what was expected. */
import type * as v from "valibot";
import { shorten } from "./text.ts";

type Issue = v.BaseIssue<unknown>;

const MAX_KEY_LENGTH = 64;
const MAX_PATH_LENGTH = 200;

/** By Valibot's name for a schema or an action. */
const EXPECTED: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  finite: "a finite number",
  integer: "a whole number",
  safe_integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  strict_tuple: "a list",
  object: "a set of named fields",
  record: "a set of named fields",
  iso_date: "a date such as 2030-12-31",
};

/**
 * A clause such as `its "name" has 65 characters, and may have at most 64`. A schema's own message
 * must complete "must be". Text that was found is repeated only by `showText`.
 */
export function describeIssue(issue: Issue, showText = (_: string) => "other text"): string {
  const subject = subjectOf(issue);
  const { type, input, requirement } = issue;
  if (input === undefined) return `${subject} is missing`;
  switch (type) {
    case "max_length":
    case "max_entries":
      return `${subject} has ${sizeOf(input)}, and may have at most ${requirement}`;
    case "min_length":
      return `${subject} has ${sizeOf(input)}, and must have at least ${requirement}`;
    case "non_empty":
      return `${subject} is empty, and must not be`;
  }
  const expected = expectationOf(issue);
  if (typeof input === "object" && input && issue.kind === "validation") {
    return `${subject} must be ${expected}`;
  }
  const isWrongType = Object.hasOwn(EXPECTED, type) && issue.kind === "schema";
  const found = typeof input !== "string" ? kindOf(input) : isWrongType ? "text" : showText(input);
  return `${subject} is ${found}, and must be ${expected}`;
}

export function hasOwnMessage({ message }: Issue): boolean {
  return !message.startsWith("Invalid");
}

function subjectOf({ path }: Issue): string {
  if (!path) return "it";
  const keys = path.map(({ key }) => shorten(String(key), MAX_KEY_LENGTH));
  const place = shorten(keys.join("."), MAX_PATH_LENGTH).replace(/\p{C}/gu, "?");
  const last = path[path.length - 1];
  const isKey = last.origin === "key" && last.value !== undefined;
  return `${isKey ? "the name of its" : "its"} "${place}"`;
}

function expectationOf(issue: Issue): string {
  const { type, requirement, expected } = issue;
  if (hasOwnMessage(issue)) return issue.message;
  if (type === "min_value") return `at least ${requirement}`;
  if (type === "max_value") return `at most ${requirement}`;
  if (type === "union" && issue.issues) {
    return [...new Set(issue.issues.map(expectationOf))].join(" or ");
  }
  if (expected && (type === "picklist" || type === "literal")) {
    return expected.replace(/^\(|\)$/g, "").replaceAll(" | ", " or ");
  }
  return EXPECTED[type] ?? "as the app writes it";
}

function sizeOf(input: unknown): string {
  if (typeof input !== "string") return `${Object.keys(Object(input)).length} entries`;
  const note = /\p{Emoji_Presentation}/u.test(input) ? " (an emoji counts as two or more)" : "";
  return `${input.length} characters${note}`;
}

function kindOf(input: unknown): string {
  if (Array.isArray(input)) return "a list";
  return typeof input === "object" && input ? EXPECTED.object : String(input);
}
