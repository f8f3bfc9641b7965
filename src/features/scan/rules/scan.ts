/** What a lidar measured. */
export interface Scan {
  /** From the craft's centre, in the world's units. Only a finite number above 0 is an echo. */
  ranges: ArrayLike<number | null>;
  /** In degrees clockwise from the heading: the first range's angle, by default 0. */
  angleMin?: number | undefined;
  /** From one range to the next. By default they go once round. */
  angleIncrement?: number | undefined;
  /** The pose that it was taken from. By default it is the craft's. */
  x?: number | undefined;
  y?: number | undefined;
  heading?: number | undefined;
}

export const MOST_RANGES = 10_000;

export const tooManyRanges = (count: number) =>
  `${count} ranges pass the limit of ${MOST_RANGES} in a scan`;
