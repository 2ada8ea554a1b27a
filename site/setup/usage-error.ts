/** A user's mistake. The command line shows it as one line, with no stack trace and exit code 2. */
export class UsageError extends Error {
  override name = "UsageError";
}
