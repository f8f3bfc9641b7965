import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readLevel } from 'navdeck/levels';
import { nearestContender } from './contenders.js';
import { nearestPeers, segmentsOf } from './nearest-peers.js';
import { disagree, standings, table, whole } from './report.js';
import { coast, pointsIn, scatter, worldOf } from './scenes.js';
import { median, race } from './timing.js';

function contest(name, { shapes, bounds }, aim) {
  const { sim } = worldOf(shapes);
  const points = pointsIn(bounds);
  const distance = (x, y) => sim.nearest(x, y).distance;
  const ours = nearestContender({ library: 'navdeck', distance }, points);
  const expected = ours.answers();
  const segments = segmentsOf(shapes);
  const peers = nearestPeers(segments, median(expected)).map((peer) =>
    nearestContender(peer, points),
  );
  for (const { library, answers, float32 } of peers) {
    const tolerance = (bounds.width + bounds.height) * (float32 ? 1e-6 : 1e-13);
    answers().forEach((answer, i) => {
      if (Math.abs(answer - expected[i]) <= tolerance) return;
      disagree(`${name}, query ${i}: navdeck ${expected[i]}, ${library} ${answer}`);
    });
  }
  const work = `nearest, ${name}, ${whole(segments.length / 4)} segments`;
  return standings(work, race(ours, peers), { unit: 'µs', must: 1.3, aim });
}

export default async function ({ coast: file }) {
  const chart = file ? await readLevel(readFileSync(file)) : coast(20_000);
  table('nearest against the best peer', [
    contest('scattered', scatter(10_000), 2),
    contest('scattered', scatter(100_000), 2),
    contest(file ? basename(file) : 'generated coast', chart, 5),
  ]);
}
