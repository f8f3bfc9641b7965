// Stands in for a real robot: drives a simulation round the workshop.
// It is a plain script, so that both the server and a page opened from disk can run it.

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

/** Drives among the `shapes` for ever, and calls `report` with each new pose. */
globalThis.startPatrol = (Simulation, shapes, report) => {
  const sim = new Simulation({
    edges: 'open',
    x: 190,
    y: 440,
    radius: 17,
    maxSpeed: 70,
    turnRate: 110,
  });
  sim.addObstacles(shapes);
  let leg = 0;
  setInterval(() => {
    const { x, y, heading } = sim.craft;
    const [dx, dy] = [ROUTE[leg][0] - x, ROUTE[leg][1] - y];
    if (Math.hypot(dx, dy) < 30) leg = (leg + 1) % ROUTE.length;
    const offCourse = (((Math.atan2(dx, -dy) * 180) / Math.PI - heading + 540) % 360) - 180;
    sim.setControls({
      turn: Math.max(-1, Math.min(1, offCourse / 35)),
      thrust: Math.abs(offCourse) < 30 ? 1 : 0.4,
    });
    sim.advance(FIX_INTERVAL);
    report({ x: sim.craft.x, y: sim.craft.y, heading: sim.craft.heading });
  }, FIX_INTERVAL);
};
