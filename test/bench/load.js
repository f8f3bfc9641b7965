import { readLevel } from 'navdeck/levels';
import { figure, table, whole } from './report.js';
import { coast, worldOf } from './scenes.js';
import { median, time } from './timing.js';

const SIZES = [20_000, 200_000];
const VERTICES_PER_FEATURE = 500;
const ROUNDS = 7;

/** The generated coast as the bytes of a GeoJSON file, one degree across. */
function chart(vertices) {
  const { shapes, bounds } = coast(vertices - 1);
  const degrees = (i) => +(shapes[0].points[i] / bounds.width).toFixed(7);
  const features = Array.from({ length: vertices / VERTICES_PER_FEATURE }, (_, feature) => {
    const coordinates = Array.from({ length: VERTICES_PER_FEATURE }, (_, k) => {
      const i = 2 * (feature * VERTICES_PER_FEATURE + k);
      return [degrees(i), degrees(i + 1)];
    });
    const geometry = { type: 'LineString', coordinates };
    return { type: 'Feature', properties: { name: `Shore ${feature}` }, geometry };
  });
  return Buffer.from(JSON.stringify({ type: 'FeatureCollection', features }));
}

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
