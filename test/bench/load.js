import { readLevel } from 'navdeck/levels';
import { figure, table, whole } from './report.js';
import { chart, worldOf } from './scenes.js';
import { median, time } from './timing.js';

const SIZES = [20_000, 200_000];
const ROUNDS = 7;

async function load(file) {
  const start = performance.now();
  const { shapes } = await readLevel(file);
  const read = performance.now() - start;
  return { read, total: read + time(() => worldOf(shapes)) };
}

export default async function () {
  const files = SIZES.map(chart);
  const loads = files.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, file] of files.entries()) loads[i].push(await load(file));
  }
  table(
    'Loading a GeoJSON chart: readLevel, addObstacles and a query',
    SIZES.map((size, i) => ({
      Vertices: whole(size),
      'First load (ms)': figure(loads[i][0].total),
      'Median (ms)': figure(median(loads[i].map(({ total }) => total))),
      'Of which readLevel (ms)': figure(median(loads[i].map(({ read }) => read))),
    })),
  );
}
