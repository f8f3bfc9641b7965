import { basename } from 'node:path';
import { segmentsOf } from './nearest-peers.js';
import { figure, table, whole } from './report.js';
import { routePeers } from './route-peers.js';
import { chartIn, islands, mapIn, maze, rooms } from './route-scenes.js';
import { median, time } from './timing.js';
import { routerFor, tripsIn } from './trips.js';

const SEGMENTS = 3500;
/** No trip is timed twice, or after it has been part of the warm-up. */
const [WARM_UP_TRIPS, ROUNDS, TRIPS_A_ROUND] = [500, 21, 25];
/** The time to navdeck's first answer goes by the trip, so it is taken on this many new worlds. */
const FIRST_ANSWERS = 9;

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const lengthOf = (points) =>
  points.slice(1).reduce((sum, point, i) => sum + distance(points[i], point), 0);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function readyNavdeck(scene, trips) {
  const firstAnswers = trips
    .slice(0, FIRST_ANSWERS)
    .map((trip) => time(() => routerFor(scene)(...trip)));
  return {
    library: 'navdeck',
    route: routerFor(scene),
    preparing: median(firstAnswers),
    slowestStart: Math.max(...firstAnswers),
  };
}

function readyPeer(peer) {
  let route;
  const preparing = time(() => (route = peer.prepare()));
  return { ...peer, route, preparing };
}

/** Adds each contender's `answers`, and its `times` for a query in each round. They take turns. */
function travel(contenders, trips) {
  const results = contenders.map((contender) => ({ ...contender, answers: [], times: [] }));
  for (let round = 0; round * TRIPS_A_ROUND < trips.length; round++) {
    const batch = trips.slice(round * TRIPS_A_ROUND, (round + 1) * TRIPS_A_ROUND);
    for (let i = 0; i < results.length; i++) {
      const { route, answers, times } = results[(i + round) % results.length];
      times.push(time(() => batch.forEach((trip) => answers.push(route(...trip)))) / batch.length);
    }
  }
  return results;
}

/** How many trips a peer left short of the goal, and how much longer than ours the others were. */
function quality({ answers, pointsOf }, ours, trips, radius) {
  const excesses = answers.map(pointsOf).flatMap((points, i) => {
    const arrives = points.length && distance(points.at(-1), trips[i][1]) < radius;
    return arrives ? lengthOf(points) / ours.answers[i].length - 1 : [];
  });
  return {
    'Failed or partial': trips.length - excesses.length,
    'Longer: median': percent(median(excesses)),
    Worst: percent(Math.max(...excesses)),
  };
}

function contest(name, scene) {
  const segments = segmentsOf(scene.shapes);
  const warmUp = tripsIn(scene, WARM_UP_TRIPS + (scene.trips ? 0 : ROUNDS * TRIPS_A_ROUND));
  const timed = scene.trips ?? warmUp.splice(WARM_UP_TRIPS);
  const contenders = [
    readyNavdeck(scene, warmUp),
    ...routePeers({ ...scene, segments }).map(readyPeer),
  ];
  const early = travel(contenders, warmUp);
  globalThis.gc();
  const results = travel(contenders, timed);
  const [ours] = results;
  table(
    `Routes, ${name}, ${whole(segments.length / 4)} segments, radius ${figure(scene.radius)}`,
    results.map((result, i) => ({
      Library: result.library,
      Tuning: result.tuning ?? '',
      'Preparing (ms)': figure(result.preparing),
      'Next queries (ms)': figure(early[i].times[0]),
      'Warm query (ms)': figure(median(result.times)),
      'Over navdeck': `${figure(median(result.times.map((ms, round) => ms / ours.times[round])))}×`,
      ...(result === ours
        ? { 'Failed or partial': '', 'Longer: median': '', Worst: '' }
        : quality(result, ours, timed, scene.radius)),
    })),
  );
  console.log(
    `\nThe slowest of navdeck's ${FIRST_ANSWERS} first answers took ${figure(ours.slowestStart)} ms.`,
    `The next queries are the first ${TRIPS_A_ROUND} of a warm-up of ${WARM_UP_TRIPS} trips,`,
    `and the warm ones are ${timed.length} other trips.`,
  );
}

export default async function ({ coast, map }) {
  if (map) return contest(basename(map), mapIn(map));
  if (coast) return contest(basename(coast), await chartIn(coast));
  for (const [name, scene] of Object.entries({ rooms, maze, coast: islands }))
    contest(name, scene(SEGMENTS));
}
