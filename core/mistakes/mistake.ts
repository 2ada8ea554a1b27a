/** A mistake between two offsets of a file. */
export interface Mistake {
  readonly from: number;
  readonly to: number;
  /** What is wrong and what to do. It repeats no invisible character. */
  readonly message: string;
  /** What belongs there instead, where that is certain. */
  readonly insert?: string;
  /** The file loads in spite of it. */
  readonly loads?: boolean;
}
