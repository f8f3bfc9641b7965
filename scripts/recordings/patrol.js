// Stands in for a real robot: a simulation, with sensors for a lidar and a pilot to drive it.
import { readFile } from 'node:fs/promises';
import { parseShapes, setWaypoints, Simulation } from 'navdeck/core';
import { readLevel } from 'navdeck/levels';
import { setPilot } from 'navdeck/routes';

/** The ms between two reports. */
export const REPORT_INTERVAL = 200;
const ROUTE = [
  [200, 250],
  [490, 95],
  [835, 100],
  [700, 520],
  [200, 525],
].map(([x, y]) => ({ x, y, radius: 30 }));
/** These are not on the floor plan, so only the scan shows them. */
const CLUTTER = 'rect 520,420 60,50; circle 300,190 18; rect 860,400 50,36';
const LIDAR_RANGE = 400;

const rounded = (value) => Number(value.toFixed(1));

/** A robot on patrol in the workshop, whose lidar has so many rays. */
export async function robotOnPatrol(rays) {
  const { shapes } = await readLevel(
    await readFile(new URL('../../demo/floor-plan.svg', import.meta.url)),
  );
  const sim = new Simulation({
    edges: 'open',
    x: 190,
    y: 440,
    radius: 17,
    maxSpeed: 70,
    turnRate: 110,
  });
  sim.addObstacles([...shapes, ...parseShapes(CLUTTER).shapes]);
  const sensors = Array.from({ length: rays }, (_, i) => (360 * i) / rays);
  sim.fleet[0].configure({ sensors, sensorRange: LIDAR_RANGE });
  setWaypoints(sim, ROUTE);
  setPilot(sim, { mode: 'patrol' });
  return sim;
}

export function reportOf({ craft, fleet: [robot] }) {
  const ranges = robot.sense().map((range) => (range < LIDAR_RANGE ? Math.round(range) : 0));
  const [x, y, heading] = [craft.x, craft.y, craft.heading].map(rounded);
  return { x, y, heading, angleMin: 0, angleIncrement: 360 / ranges.length, ranges };
}

/** The reports of the second round, which ends where it begins. */
export async function patrolLog() {
  const sim = await robotOnPatrol(120);
  const lines = [];
  let rounds = 0;
  sim.on('waypoint', ({ index }) => (rounds += index === 0));
  while (rounds < 3) {
    if (rounds === 2)
      lines.push(JSON.stringify({ time: lines.length * REPORT_INTERVAL, ...reportOf(sim) }));
    sim.advance(REPORT_INTERVAL);
  }
  return `[\n${lines.join(',\n')}\n]\n`;
}
