import { Simulation } from 'navdeck/core';
import { seeded } from '../unit/support/seeded.js';
import { figure, table, whole } from './report.js';
import { release, swarm } from './swarm.js';
import { median, time } from './timing.js';

const RAYS = 360;

/** A scan of rays from one place after each step, as a sensor makes. It includes the indexing. */
function scanTime(count) {
  const [scene, sim, random] = [swarm(count), new Simulation(), seeded(5)];
  release(sim, scene);
  const times = Array.from({ length: 41 }, () => {
    const [x, y] = [random(0, scene.side), random(0, scene.side)];
    sim.step();
    return time(() => {
      for (let heading = 0; heading < RAYS; heading++) sim.cast(x, y, heading, 2000);
    });
  });
  return median(times);
}

export default function () {
  const counts = [100, 1000, 10_000];
  scanTime(counts[0]);
  const times = counts.map(scanTime);
  table(
    `cast: ${RAYS} rays, 2,000 long, among asteroids of one density`,
    counts.map((count, i) => ({
      Asteroids: whole(count),
      'A ray (µs)': figure((times[i] * 1000) / RAYS),
      'Over the first': `${figure(times[i] / times[0])}×`,
    })),
  );
}
