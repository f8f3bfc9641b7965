import { describe, expect, it } from 'vitest';
import { seeded } from './support/seeded.js';
import { run, world } from './support/worlds.js';

/** What `acceleration` gives in one step. */
const GAIN = 5;

function leaning(heading, { text = 'line 5,-9000 5,9000', thrust = 1, ...options } = {}) {
  const sim = world(text, { heading, ...options });
  sim.setControls({ thrust });
  run(sim, 120);
  return sim;
}

/** The most that the speed, or the distance covered in a step, grows from one step to the next. */
function greatestGain(sim, steps, steer = () => {}) {
  let greatest = 0;
  for (let i = 0; i < steps; i++) {
    steer(i);
    const { x, y, speed } = sim.craft;
    sim.step();
    const covered = Math.hypot(sim.craft.x - x, sim.craft.y - y) * 60;
    greatest = Math.max(greatest, sim.craft.speed - speed, covered - speed);
  }
  return greatest;
}

describe('a tank that has pushed on a wall', () => {
  it.each([
    [88, 1],
    [90, 1],
    [92, 1],
    [268, -1],
  ])('at %d° with thrust %d backs off at once', (heading, thrust) => {
    const sim = leaning(heading, { thrust });
    sim.setControls({ thrust: -thrust });
    run(sim, 2);
    expect(sim.craft.x).toBeLessThan(-0.05);
  });

  it('backs off a clamped edge at once too', () => {
    const sim = leaning(88, { text: '', edges: 'clamp', x: 800, y: 400 });
    sim.setControls({ thrust: -1 });
    run(sim, 2);
    expect(sim.craft.x).toBeLessThan(799.95);
  });

  it.each([
    ['the wall ends', 'line 5,-18 5,50', () => {}],
    ['it turns away', undefined, (sim) => sim.setControls({ turn: -1 })],
    ['it is turned away', undefined, (sim) => sim.setPose({ heading: 0 })],
    ['it is put in the open', undefined, (sim) => sim.setPose({ x: -2000 })],
    ['walls let it through', undefined, (sim) => sim.configure({ walls: 'ghost' })],
  ])('gains speed only by its acceleration when %s', (_, text, free) => {
    const sim = leaning(88, { text });
    expect(sim.craft.speed).toBeLessThan(11);
    free(sim);
    expect(greatestGain(sim, 25)).toBeCloseTo(GAIN, 5);
    expect(greatestGain(sim, 100)).toBeLessThan(GAIN + 1e-6);
  });

  it('comes to rest as soon as its real speed is spent', () => {
    const sim = leaning(88);
    sim.setControls({ thrust: 0 });
    run(sim, 3);
    expect(sim.craft.speed).toBe(0);
  });

  it('slides at 45° with the share of its drive that lies along the wall', () => {
    const sim = world('line 5,-9000 5,9000', { heading: 45 });
    sim.setControls({ thrust: 1 });
    run(sim, 30);
    expect(sim.craft.speed).toBeCloseTo(150 * Math.SQRT1_2, 6);
    run(sim, 60);
    expect(sim.craft.speed).toBeCloseTo(300 * Math.SQRT1_2, 6);
    sim.setControls({ thrust: 0 });
    run(sim, 10);
    expect(sim.craft.speed).toBeCloseTo(300 * Math.SQRT1_2 - 10 * GAIN, 6);
  });
});

it.each([1, 2, 3])(
  'a tank in a cluttered room never outruns its acceleration (seed %d)',
  (seed) => {
    const random = seeded(seed);
    const text =
      'circle 90,90 40; rect 150,30 60,90; polyline 20,200 120,170 260,190; point 240,150';
    const sim = world(text, { edges: 'clamp', width: 300, height: 240, x: 20, y: 20 });
    const steer = (step) => {
      if (step % 45) return;
      sim.setControls({ thrust: random() < 0.8 ? 1 : random(-1, 1), turn: random(-1, 1) ** 3 });
    };
    // From rest, thrust against a last trace of motion counts twice.
    expect(greatestGain(sim, 6000, steer)).toBeLessThan(2 * GAIN);
  },
);
