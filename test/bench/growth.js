import { nearestContender } from './contenders.js';
import { bytesInUse } from './memory.js';
import { figure, table, whole } from './report.js';
import { coast, pointsIn, scatter, worldOf } from './scenes.js';
import { interleave, median, time } from './timing.js';

const SIZES = [1000, 10_000, 100_000, 1_000_000];

/** What a world holds beyond the caller's own shapes. Small ones are weighed many at a time. */
function bytesPerSegment(shapes, size) {
  const before = bytesInUse();
  const worlds = Array.from({ length: Math.ceil(100_000 / size) }, () => worldOf(shapes));
  return (bytesInUse() - before) / size / worlds.length;
}

function measure(scene, size) {
  const { shapes, bounds } = scene(size);
  const bytes = bytesPerSegment(shapes, size);
  let sim;
  const builds = Array.from({ length: size < 1e6 ? 9 : 3 }, () =>
    time(() => ({ sim } = worldOf(shapes))),
  );
  const distance = (x, y) => sim.nearest(x, y).distance;
  return {
    size,
    bytes,
    build: median(builds),
    ...nearestContender({ distance }, pointsIn(bounds)),
  };
}

export default function () {
  for (const [title, scene] of [
    ['one long polyline', coast],
    ['one-segment shapes', scatter],
  ]) {
    const results = SIZES.map((size) => measure(scene, size));
    const queries = interleave(results, 7).map(median);
    table(
      `Growth, ${title}`,
      results.map(({ size, bytes, build }, i) => ({
        Segments: whole(size),
        'Build (ms)': figure(build),
        'Bytes a segment': whole(bytes),
        'nearest (µs)': figure(queries[i] * 1000),
      })),
    );
  }
}
