// What a change of the walls costs the next route, and what the routes leave in memory.
import { basename } from 'node:path';
import { findRoute } from 'navdeck/routes';
import { bytesInUse } from './memory.js';
import { figure, table } from './report.js';
import { islands, mapIn, maze, rooms } from './route-scenes.js';
import { median, time } from './timing.js';
import { tripsIn, worldFor } from './trips.js';

const [SEGMENTS, WARM_UP_TRIPS, TIMED_TRIPS] = [3500, 50, 41];

/** A short wall across the middle leg of a route. */
function doorAcross({ points }, radius) {
  const at = 2 * Math.floor((points.length / 2 - 1) / 2);
  const [ax, ay, bx, by] = points.slice(at, at + 4);
  const scale = (3 * radius) / Math.hypot(bx - ax, by - ay);
  const [x, y, dx, dy] = [(ax + bx) / 2, (ay + by) / 2, (ay - by) * scale, (bx - ax) * scale];
  return { kind: 'polyline', points: [x - dx, y - dy, x + dx, y + dy] };
}

/** A world that was collected would be taken off the next one's memory. */
const kept = [];

function measure([name, scene]) {
  const { radius, bounds } = scene;
  const count = WARM_UP_TRIPS + TIMED_TRIPS;
  const trips = scene.trips?.slice(0, count) ?? tripsIn(scene, count);
  const sim = worldFor(scene);
  kept.push(scene, sim);
  const route = (trip) => findRoute(sim, ...trip, { radius });
  sim.nearest(0, 0);
  const before = bytesInUse();
  trips.slice(0, WARM_UP_TRIPS).forEach(route);
  const bytes = bytesInUse() - before;

  const changing = sim.addObstacles([]);
  const rounds = trips.slice(WARM_UP_TRIPS).flatMap((trip, i) => {
    const open = route(trip);
    if (!open) return [];
    const warm = time(() => route(trip));
    const after = (shapes) => time(() => (changing.replace(shapes), route(trip))) / warm;
    const far = after([{ kind: 'circle', x: bounds.x + i * radius, y: bounds.y, radius }]);
    after([doorAcross(open, radius)]);
    return { warm, far, opened: after([]) };
  });
  const usual = (key) => figure(median(rounds.map((round) => round[key])));
  return {
    World: name,
    [`Memory after ${WARM_UP_TRIPS} trips (MB)`]: figure(bytes / 1e6),
    'Warm (ms)': usual('warm'),
    'After an obstacle at the edge': `${usual('far')}×`,
    'After a door on the route opens': `${usual('opened')}×`,
  };
}

export default function ({ map }) {
  const scenes = map
    ? [[basename(map), mapIn(map)]]
    : Object.entries({ rooms, maze, coast: islands }).map(([name, make]) => [name, make(SEGMENTS)]);
  table('The first route after a change, over a warm one', scenes.map(measure));
}
