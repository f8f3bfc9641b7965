// What ten times as many things cost, when they are made and unmade one call at a time.
import { addMarks, addZones, Simulation } from 'navdeck/core';
import { figure, table } from './report.js';
import { median, time } from './timing.js';

const [FEW, MANY] = [400, 4000];

const placeOf = (i) => ({ x: 30 * (i % 100), y: 30 + 30 * Math.floor(i / 100) });
const discOf = (i) => [{ kind: 'circle', ...placeOf(i), radius: 5 }];
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

function started() {
  const sim = new Simulation({ edges: 'open', x: 0, y: -100 });
  sim.step();
  return sim;
}

function withCraft(count) {
  const sim = started();
  times(count, (i) => sim.addCraft(placeOf(i)));
  sim.step();
  return sim;
}

const adding = (add) => (count) => {
  const sim = started();
  return () => times(count, (i) => add(sim, i));
};
const removing = (add) => (count) => {
  const added = adding(add)(count)();
  return () => added.forEach((each) => each.remove());
};
const addMark = (sim, i) => addMarks(sim, discOf(i));
const addZone = (sim, i) => addZones(sim, discOf(i), { once: true });
const addCraft = (sim, i) => sim.addCraft(placeOf(i));

/** Each makes a world ready, and gives the work to time. */
const CASES = {
  'Marks added': adding(addMark),
  'Marks removed': removing(addMark),
  'Zones added': adding(addZone),
  'Zones removed': removing(addZone),
  'Craft added': adding(addCraft),
  'Craft removed': removing(addCraft),
  'Craft reset'(count) {
    const sim = withCraft(count);
    return () => sim.reset();
  },
  'Craft restored'(count) {
    const sim = withCraft(count);
    const snapshot = sim.snapshot();
    return () => sim.restore(snapshot);
  },
};

export default function () {
  const rows = Object.entries(CASES).map(([name, prepare]) => {
    const cost = (count) => median(times(5, () => time(prepare(count))));
    cost(MANY);
    const [few, many] = [cost(FEW), cost(MANY)];
    return {
      Work: name,
      [`${FEW} (ms)`]: figure(few),
      [`${MANY} (ms)`]: figure(many),
      Ratio: `${figure(many / few)}×`,
    };
  });
  table('Ten times as many', rows);
}
