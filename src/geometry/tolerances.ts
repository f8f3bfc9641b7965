// Every allowance for rounding or noise. Lengths are in world units unless they say otherwise.

/** An overlap or a move this small is rounding. Making such a move would only be jitter. */
export const ROUNDING = 1e-9;

/** Added to a divisor that may be 0, where a test for that would cost too much. */
export const TINY = 1e-300;

/** The rounding in a coordinate, as a share of it: some fifty units in the last place. */
export const RELATIVE_ROUNDING = 1e-14;

/** Widens every search of an index by more than any rounding, so that pruning changes no answer. */
export const SEARCH_MARGIN = 1e-4;

/** The search margin for moving circles, whose rounding adds up over several steps. */
export const FLIGHT_MARGIN = 1e-3;

/** Things that are put side by side get this gap, so that they do not count as touching. */
export const HAIRLINE = 1e-6;

/** Two times this close, in steps or in seconds, are the same moment. */
export const SAME_TIME = 1e-9;

/** Two speeds that differ by this share are the same. */
export const SAME_SPEED = 1e-9;

/** A share of a step, which lets sixty frames of 1000/60 ms make sixty steps. */
export const STEP_ROUNDING = 1e-6;

/** Free places whose distances differ by this share of the radius tie, and the first found wins. */
export const SAME_DISTANCE = 1e-6;

/** A craft this near a wall that blocks it, as a share of its radius, is resting against it. */
export const RESTING_GAP = 1e-5;

/** A powered craft skips along a curved wall, and stays colliding within this share of its radius. */
export const SKIPPING_GAP = 0.1;

/** A slide undoes overlaps up to this share of the radius. Deeper is not rounding. */
export const DEEPEST_LIFT = 0.01;

/** Against noisy fixes: an external craft's collision ends at this share of its radius clear. */
export const NOISY_GAP = 0.5;

/** A contact leaves at this share past radar range, or at `NOISY_GAP` if farther. */
export const NOISY_RANGE = 0.1;
