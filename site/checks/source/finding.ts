/** Replaces the text between two offsets, which count UTF-16 code units from the file's start. */
export interface TextChange {
  from: number;
  to: number;
  insert: string;
}

/** A mistake in a file's text, as the Workshop and `dino check` show it. */
export interface SourceFinding {
  file: string;
  from: number;
  to: number;
  /** What is wrong and what to do, in plain words. */
  message: string;
  /** Only where the remedy is certain. Its changes are all to `file`, as it was before any. */
  fix?: { label: string; changes: TextChange[] };
}
