import { bytesInUse } from './memory.js';
import { segmentsOf } from './nearest-peers.js';
import { figure, table, whole } from './report.js';
import { islands, maze, rooms } from './route-scenes.js';
import { median, time } from './timing.js';
import { routerFor, tripsIn } from './trips.js';

const SIZES = [1000, 10_000, 100_000];
const [FIRST_ANSWERS, WARM_UP_TRIPS, TIMED_TRIPS] = [3, 30, 21];

/** Memory is what the world and its routes hold in the end, beyond the caller's shapes. */
function measure(scene) {
  const trips = tripsIn(scene, WARM_UP_TRIPS + TIMED_TRIPS);
  const firstAnswers = trips
    .slice(0, FIRST_ANSWERS)
    .map((trip) => time(() => routerFor(scene)(...trip)));
  const before = bytesInUse();
  const route = routerFor(scene);
  const later = trips.map((trip) => time(() => route(...trip))).slice(WARM_UP_TRIPS);
  const bytes = bytesInUse() - before;
  // Asking once more keeps the world from being collected before it is weighed.
  route(...trips[0]);
  return {
    Segments: whole(segmentsOf(scene.shapes).length / 4),
    'First answer (ms)': figure(median(firstAnswers)),
    [`A query after ${WARM_UP_TRIPS} (ms)`]: figure(median(later)),
    'Slowest (ms)': figure(Math.max(...later)),
    'Memory (MB)': figure(bytes / 1e6),
  };
}

export default function () {
  for (const [name, scene] of Object.entries({ rooms, maze, coast: islands }))
    table(
      `Growth of routes, ${name}`,
      SIZES.map((size) => measure(scene(size))),
    );
}
