/** What INI and JSON are both read into, before any plugin is consulted. */

/** One key and its value, as typed, without their quotes. */
export interface Entry {
  readonly key: string;
  readonly value: string;
  readonly line: number;
}

/** The entries under one plugin's name, or the bare ones, which have no heading. */
export interface Section {
  readonly heading?: { readonly name: string; readonly line: number };
  readonly entries: Entry[];
}
