import { describe, expect, it } from 'vitest';
import { setWaypoints, Simulation } from '../../src/core.ts';
import { seeded } from './support/seeded.js';
import { fieldOf, record, run, types, world } from './support/worlds.js';

const live = (text = '', options) => world(text, { handling: 'external', ...options });

/** Takes steps, and before each calls `feed` with its number. Gives the speeds after `warmUp` steps. */
function speedsDuring(sim, steps, warmUp, feed) {
  const speeds = [];
  for (let step = 0; step < steps; step++) {
    feed(step);
    if (step >= warmUp) speeds.push(sim.craft.speed);
    sim.step();
  }
  return [Math.min(...speeds), Math.max(...speeds)];
}

const near = (value, digits = 6) => expect.closeTo(value, digits);

describe('an external craft', () => {
  it('reports collisions and never corrects the pose', () => {
    const sim = world('rect 0,0 100,100', { handling: 'external', edges: 'clamp', x: 300 });
    sim.setPose({ x: 50, y: 50 });
    sim.setControls({ thrust: 1 });
    run(sim, 5);
    expect(sim.craft).toMatchObject({ x: 50, y: 50, colliding: true });
    sim.setPose({ x: -900 });
    expect(sim.craft).toMatchObject({ x: -900, colliding: false });
  });

  it.each([1, 6, 60])('derives speed and turn rate from a fix every %d steps', (steps) => {
    const sim = world('', { handling: 'external' });
    for (let i = 0; i < 4; i++) {
      sim.setPose({ x: sim.time * 30, heading: 350 + sim.time * 20 });
      expect(sim.craft.acceleration).toBeCloseTo(0, 6);
      run(sim, steps);
    }
    expect(sim.craft.speed).toBeCloseTo(30, 6);
    expect(sim.craft.turnRate).toBeCloseTo(20, 6);
  });

  it('goes stale once, until the next fix', () => {
    const sim = world('', { handling: 'external', staleAfter: 1 });
    const heard = record(sim, 'stale');
    run(sim, 100);
    sim.setPose({ x: 1 });
    run(sim, 59);
    expect(heard).toEqual([]);
    run(sim, 100);
    expect([heard.length, sim.stale]).toEqual([1, true]);
    sim.setPose({ x: 2 });
    expect(sim.stale).toBe(false);
  });
});

describe('a position and a heading that come separately', () => {
  const feed = (sim, step, hasGps = true) => {
    if (step % 6 === 0) sim.setPose({ heading: sim.time * 4 });
    if (hasGps && step % 60 === 3) sim.setPose({ x: sim.time * 5, y: 0 });
  };

  it('give a steady speed and turn rate', () => {
    const sim = live();
    expect(speedsDuring(sim, 600, 63, (step) => feed(sim, step))).toEqual([near(5), near(5)]);
    expect(sim.craft.turnRate).toBeCloseTo(4, 6);
  });

  it('go stale when only the heading goes on, which is still followed', () => {
    const sim = live();
    const heard = record(sim, 'stale');
    speedsDuring(sim, 601, 0, (step) => feed(sim, step, step < 200));
    expect([sim.stale, heard.length, sim.craft.speed, sim.craft.heading]).toEqual([true, 1, 0, 40]);
  });

  it('stop turning when only the position goes on', () => {
    const sim = live();
    speedsDuring(sim, 600, 0, (step) => {
      if (step < 200 || step % 6) feed(sim, step);
    });
    expect([sim.stale, sim.craft.turnRate, sim.craft.speed]).toEqual([false, 0, near(5)]);
  });

  it('let a compass with no position at all live on its headings', () => {
    const sim = live();
    speedsDuring(sim, 600, 0, (step) => feed(sim, step, false));
    expect(sim.stale).toBe(false);
    run(sim, 200);
    expect(sim.stale).toBe(true);
  });
});

describe('ten fixes in one burst each second, at 10 units a second', () => {
  /** `spacing` is the steps between two fixes of a burst. */
  const bursts = (sim, spacing, timed) => (step) => {
    for (let i = 0; i < 10; i++) {
      const x = Math.floor(step / 60) * 10 + i;
      if (step % 60 === i * spacing)
        sim.setPose({ x }, { time: timed ? 5e11 + x * 100 : undefined });
    }
  };

  it.each([0, 1, 2])('give 10 when they come %d steps apart', (spacing) => {
    const sim = live();
    expect(speedsDuring(sim, 600, 80, bursts(sim, spacing))).toEqual([near(10), near(10)]);
  });

  it.each([0, 1])('give 10 from the start with their own times, %d steps apart', (spacing) => {
    const sim = live();
    expect(speedsDuring(sim, 600, 1, bursts(sim, spacing, true))).toEqual([near(10), near(10)]);
  });

  it('give about 10 when the bursts are uneven', () => {
    const [sim, random] = [live(), seeded(1)];
    let [sent, due] = [0, 0];
    const feed = (step) => {
      if (step < due) return;
      for (; sent <= step / 6; sent++) sim.setPose({ x: sent });
      due += Math.round(random(40, 90));
    };
    const [least, most] = speedsDuring(sim, 3000, 200, feed);
    expect([least > 8.5, most < 11.5]).toEqual([true, true]);
  });
});

describe('fixes with their own times', () => {
  it('give the true speed of a recording that is played faster, and none from its loop', () => {
    const sim = live();
    const feed = (step) => sim.setPose({ x: (step % 50) * 30 }, { time: (step % 50) * 10_000 });
    expect(speedsDuring(sim, 50, 1, feed)).toEqual([near(3), near(3)]);
    feed(50);
    expect(sim.craft.speed).toBe(0);
  });

  it('carry on from where they were when a backlog arrives after a silence', () => {
    const sim = live();
    sim.setPose({ x: 0 }, { time: 0 });
    run(sim, 400);
    expect(sim.stale).toBe(true);
    sim.setPose({ x: 2 }, { time: 1000 });
    expect([sim.stale, sim.craft.speed]).toEqual([false, 2]);
  });
});

describe('a velocity in a fix', () => {
  it('is used, until a fix has none', () => {
    const sim = live();
    const feed = (step) => step % 30 || sim.setPose({ x: step, vx: 3, vy: -4 });
    expect(speedsDuring(sim, 120, 0, feed)).toEqual([5, 5]);
    sim.setPose({ x: 120 });
    expect([sim.craft.vx, sim.craft.vy]).toEqual([near(60), 0]);
  });

  it('is used when it comes by itself, and is no sign of life', () => {
    const sim = live();
    const feed = (step) => {
      if (step % 60 === 0) sim.setPose({ vx: 3, vy: -4 });
      if (step % 60 === 30 && step < 300) sim.setPose({ x: step });
    };
    expect(speedsDuring(sim, 300, 0, feed)).toEqual([5, 5]);
    speedsDuring(sim, 300, 0, (step) => feed(step + 300));
    expect([sim.stale, sim.craft.speed]).toEqual([true, 0]);
  });
});

describe('the way between two fixes', () => {
  const route = (sim) =>
    setWaypoints(
      sim,
      [45, 135].map((x) => ({ x, y: 0, radius: 10 })),
    );

  it('reaches the waypoints on it', () => {
    const sim = live();
    const heard = record(sim, 'waypoint');
    route(sim);
    speedsDuring(sim, 360, 0, (step) => step % 60 || sim.setPose({ x: step / 2 }));
    expect(heard).toHaveLength(2);
  });

  it('is not known across an outage, which gives no speed and reaches nothing', () => {
    const sim = live();
    const heard = record(sim, 'waypoint');
    route(sim);
    sim.setPose({ x: 0 });
    run(sim, 240);
    const { jumps } = sim.view.craft;
    sim.setPose({ x: 2400 });
    expect([sim.craft.speed, heard.length, sim.view.craft.jumps]).toEqual([0, 0, jumps + 1]);
    run(sim, 60);
    sim.setPose({ x: 2407 });
    expect([sim.craft.speed, sim.craft.acceleration]).toEqual([near(7), 0]);
  });
});

describe.each([1, 2, 3])('noise of ±0.5 (seed %d)', (seed) => {
  function moored(distance, ...events) {
    const [sim, random] = [live('line -500,0 500,0', { y: 300 }), seeded(seed)];
    const heard = record(sim, ...events);
    for (let i = 0; i < 120; i++) {
      sim.setPose({ x: random(-0.5, 0.5), y: distance + random(-0.5, 0.5) });
      expect(sim.contacts).toEqual(sim.within(sim.craft.x, sim.craft.y, 50));
      run(sim, 10);
    }
    const whileMoored = types(heard);
    sim.setPose({ y: distance * 1.6 });
    return [whileMoored, types(heard)];
  }

  it.each([
    [50, 'contact-enter', 'contact-leave'],
    [5, 'collision-start', 'collision-end'],
  ])('at %d from a wall gives one %s', (distance, start, end) => {
    expect(moored(distance, start, end)).toEqual([[start], [start, end]]);
  });
});

it('nothing happens to a craft that has had no position', () => {
  const sim = new Simulation({ handling: 'external' });
  const heard = record(sim, 'collision-start', 'contact-enter', 'waypoint');
  sim.addObstacles([{ kind: 'circle', x: 400, y: 225, radius: 20 }]);
  setWaypoints(sim, [{ x: 400, y: 225 }]);
  fieldOf(sim, [{ x: 400, y: 170, vy: 10 }]);
  run(sim, 10);
  sim.setPose({ heading: 10 });
  expect([sim.craft.colliding, sim.contacts, sim.timeToImpact()]).toEqual([false, [], null]);
  sim.setPose({ x: 100, y: 225 });
  expect(heard).toEqual([]);
});

it('a restart takes an external craft to its start, with no speed from the jump', () => {
  const sim = live();
  speedsDuring(sim, 60, 0, (step) => sim.setPose({ x: 500 + step }));
  sim.restart();
  expect(sim.craft).toMatchObject({ x: 0, speed: 0 });
  sim.step();
  sim.setPose({ x: 561 });
  expect(sim.craft.speed).toBe(0);
});

it.each([false, true])(
  'a feed that is slower than staleAfter has a speed from its third fix, timed %s',
  (timed) => {
    const sim = live();
    const speeds = [0, 1, 2, 3].map((i) => {
      sim.setPose({ x: i * 50 }, timed ? { time: i * 10_000 } : undefined);
      const { speed } = sim.craft;
      run(sim, 600);
      return speed;
    });
    expect(speeds).toEqual([0, 0, near(5), near(5)]);
  },
);

it('a steady feed that has paused is no burst when it goes on', () => {
  const sim = live();
  speedsDuring(sim, 210, 0, (step) => step < 60 && step % 6 === 0 && sim.setPose({ x: 0 }));
  const feed = (step) => step % 6 || sim.setPose({ x: step / 6 + 1 });
  expect(speedsDuring(sim, 120, 6, feed)).toEqual([near(10), near(10)]);
});

it('a craft that was steered somewhere is still there when it becomes external', () => {
  const sim = new Simulation();
  sim.addObstacles([{ kind: 'circle', x: 130, y: 100, radius: 10 }]);
  sim.setPose({ x: 100, y: 100 });
  sim.configure({ handling: 'external' });
  expect(sim.contacts).toHaveLength(1);
});
