// A contender has a `library` and a `tuning` to name it, `answers()` to compare with the others,
// and `turn(ms)`, which works for that long and gives the milliseconds for each query or step.

const CHECKED_QUERIES = 500;
const CHECKED_SCANS = 50;
/** Queries between two looks at the clock. */
const BATCH = 64;

/** `run` does some work, and tells how many units. */
const timed = (run) => (ms) => {
  const start = performance.now();
  let units = 0;
  do units += run();
  while (performance.now() - start < ms);
  return (performance.now() - start) / units;
};

/** From `distance(x, y)` and the flat x,y numbers to ask about. Its answers are distances. */
export function nearestContender({ distance, ...names }, points) {
  let next = 0;
  const run = () => {
    let sum = 0;
    for (let i = 0; i < BATCH; i++, next = (next + 2) % points.length) {
      sum += distance(points[next], points[next + 1]);
    }
    // Using the answers keeps the compiler from dropping the work.
    return sum >= 0 ? BATCH : NaN;
  };
  const answers = () =>
    Array.from({ length: CHECKED_QUERIES }, (_, i) => distance(points[2 * i], points[2 * i + 1]));
  return { ...names, answers, turn: timed(run) };
}

/** From `scan(x, y)` and the flat x,y numbers to scan from. Its answers are each ray's distance. */
export function scanContender({ scan, ...names }, points) {
  let next = 0;
  const run = () => {
    next = (next + 2) % points.length;
    return scan(points[next], points[next + 1])[0] >= 0 ? 1 : NaN;
  };
  const answers = () =>
    Array.from({ length: CHECKED_SCANS }, (_, i) => scan(points[2 * i], points[2 * i + 1])).flat();
  return { ...names, answers, turn: timed(run) };
}

/** From `step(report)`. Its answers are the asteroids that it reports in one step. */
export function stepContender({ step, ...names }) {
  const answers = () => {
    const found = new Set();
    step((a, b) => found.add(a).add(b));
    return [...found].sort((a, b) => a - b);
  };
  const ignore = () => {};
  return { ...names, answers, turn: timed(() => (step(ignore), 1)) };
}
