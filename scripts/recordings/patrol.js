// Stands in for a real robot: drives a simulation once round the workshop.
import { Simulation } from 'navdeck/core';

const FIX_INTERVAL = 200;
const ROUTE = [
  [200, 250],
  [470, 250],
  [490, 95],
  [835, 95],
  [835, 300],
  [700, 310],
  [700, 520],
  [200, 525],
];

const rounded = (value) => Number(value.toFixed(1));

/** The poses of the second round, which ends where it begins. */
export function patrolLog(shapes) {
  const sim = new Simulation({
    edges: 'open',
    x: 190,
    y: 440,
    radius: 17,
    maxSpeed: 70,
    turnRate: 110,
  });
  sim.addObstacles(shapes);
  const poses = [];
  for (let leg = 0; leg <= 2 * ROUTE.length;) {
    const { x, y, heading } = sim.craft;
    const [toX, toY] = ROUTE[leg % ROUTE.length];
    const [dx, dy] = [toX - x, toY - y];
    if (leg > ROUTE.length)
      poses.push({
        time: poses.length * FIX_INTERVAL,
        x: rounded(x),
        y: rounded(y),
        heading: rounded(heading),
      });
    if (Math.hypot(dx, dy) < 30) leg++;
    const offCourse = (((Math.atan2(dx, -dy) * 180) / Math.PI - heading + 540) % 360) - 180;
    sim.setControls({
      turn: Math.max(-1, Math.min(1, offCourse / 35)),
      thrust: Math.abs(offCourse) < 30 ? 1 : 0.4,
    });
    sim.advance(FIX_INTERVAL);
  }
  return `[\n${poses.map((pose) => JSON.stringify(pose)).join(',\n')}\n]\n`;
}
