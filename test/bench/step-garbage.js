import { getHeapStatistics } from 'node:v8';
import { release, swarm } from './swarm.js';
import { median } from './timing.js';

export const GARBAGE_WORLDS = [
  { edges: 'wrap', walls: false },
  { edges: 'wrap', walls: true },
  { edges: 'clamp', walls: true },
  { edges: 'open', walls: false },
];

/** Bytes that the heap grows by in a typical step, once the engine has compiled it. */
export function stepGarbage(Simulation, count, { edges, walls }, warmingSteps) {
  const scene = swarm(count);
  const sim = new Simulation({ edges, radarRange: 0 });
  release(sim, scene);
  // A wall for every fourth asteroid. Some reach past the edges.
  const wallBeside = ({ x, y }) => ({ kind: 'polyline', points: [x + 17, y - 60, x + 17, y + 60] });
  if (walls) sim.addObstacles(scene.asteroids.slice(0, count / 4).map(wallBeside));
  for (let i = 0; i < warmingSteps; i++) sim.step();

  const growthDuring = (work) => {
    const samples = Array.from({ length: 101 }, () => {
      const before = getHeapStatistics().used_heap_size;
      work();
      return getHeapStatistics().used_heap_size - before;
    });
    // A step in which the collector ran shows a fall, and says nothing.
    return median(samples.filter((bytes) => bytes >= 0));
  };
  return growthDuring(() => sim.step()) - growthDuring(() => {});
}
