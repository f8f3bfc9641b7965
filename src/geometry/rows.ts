/** Each point is a row of this many numbers, x and y first. */
export const ROW = 6;
