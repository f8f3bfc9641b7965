import { scanContender } from './contenders.js';
import { segmentsOf } from './nearest-peers.js';
import { disagree, standings, table, whole } from './report.js';
import { scanPeers } from './scan-peers.js';
import { pointsIn, scatter, worldOf } from './scenes.js';
import { race } from './timing.js';

const [SEGMENTS, RAYS, RANGE] = [100_000, 360, 500];
const ANGLES = Array.from({ length: RAYS }, (_, i) => (360 * i) / RAYS);
/** In 32 bits, a ray that grazes a segment or its end may give quite another distance. */
const FLOAT32 = { tolerance: 0.05, strays: 0.005 };
const FLOAT64 = { tolerance: 1e-6, strays: 0 };

/** Its time includes putting the craft at each new place. The peers have no radar, so its range is 0. */
function navdeck(shapes) {
  const { sim } = worldOf(shapes);
  sim.configure({ radarRange: 0 });
  const [handle] = sim.fleet;
  handle.configure({ sensors: ANGLES, sensorRange: RANGE });
  const scan = (x, y) => {
    handle.setPose({ x, y });
    return handle.sense();
  };
  return { library: 'navdeck', scan };
}

export default function () {
  const { shapes, bounds } = scatter(SEGMENTS);
  const points = pointsIn(bounds);
  const radians = ANGLES.map((angle) => (angle * Math.PI) / 180);
  const directions = radians.map((angle) => ({ x: Math.sin(angle), y: -Math.cos(angle) }));
  const [ours, ...peers] = [
    navdeck(shapes),
    ...scanPeers(segmentsOf(shapes), { directions, range: RANGE }),
  ].map((each) => scanContender(each, points));

  const expected = ours.answers();
  for (const { library, answers, float32 } of peers) {
    const { tolerance, strays } = float32 ? FLOAT32 : FLOAT64;
    const wrong = answers().filter((answer, i) => !(Math.abs(answer - expected[i]) <= tolerance));
    if (wrong.length > strays * expected.length)
      disagree(`${library} and navdeck, on ${wrong.length} of ${expected.length} rays`);
  }
  const work = `sense, ${RAYS} rays among ${whole(SEGMENTS)} segments`;
  table('A scan against the best peer', [
    standings(work, race(ours, peers), { unit: 'ms', aim: 2 }),
  ]);
}
