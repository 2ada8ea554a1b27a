/** A mix cannot be played as it stands. The message says what is missing, or what clashes. */
export class MixError extends Error {
  override name = "MixError";
}
