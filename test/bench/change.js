import { figure, table, whole } from './report.js';
import { scatter, worldOf } from './scenes.js';
import { median, time } from './timing.js';

const COUNT = 100_000;

const moved = (shape) => ({ ...shape, points: shape.points.map((value) => value + 1) });

/** Each change is followed by a query, as that is when the index catches up. */
function row(name, repeats, sim, change) {
  const times = Array.from({ length: repeats }, (_, i) =>
    time(() => {
      change(i);
      sim.nearest(0, 0);
    }),
  );
  return {
    Change: name,
    Repeats: whole(repeats),
    'Median (ms)': figure(median(times)),
    'Worst (ms)': figure(Math.max(...times)),
  };
}

export default function () {
  const { shapes } = scatter(COUNT);
  const apart = worldOf([]).sim;
  const groups = shapes.map((shape) => apart.addObstacles([shape]));
  apart.nearest(0, 0);
  const { sim, group } = worldOf(shapes);
  table(`Changing one obstacle among ${whole(COUNT)}, then a query`, [
    row('Each in its own group', 2000, apart, (i) => groups[i].replace([moved(shapes[i])])),
    row('All in one group, passed again', 15, sim, (i) => {
      shapes[i] = moved(shapes[i]);
      group.replace(shapes);
    }),
    row('For scale: a new world', 7, sim, () => worldOf(shapes)),
  ]);
}
