/** The failures of a store that its callers tell apart. */

/** The database cannot be used just now. The same call may work later, on the same store. */
export class StoreUnavailable extends Error {
  override name = "StoreUnavailable";

  constructor(cause: Error) {
    super(`The gallery's database is unavailable: ${cause.message}`, { cause });
  }
}

/** A later release has migrated the database, and this one would misread it. */
export class NewerSchema extends Error {
  override name = "NewerSchema";

  constructor(found: number, known: number) {
    super(
      `The gallery's database is at version ${found}, but this server knows only up to ` +
        `version ${known}: update the app.`,
    );
  }
}

export class BadCursor extends Error {
  override name = "BadCursor";

  constructor() {
    super("That is not a place in this list. Start again from its first page.");
  }
}
