import { describe, expect, it } from 'vitest';
import { addZones, parseShapes, setWaypoints } from '../../src/core.ts';
import { findRoute, setPilot } from '../../src/routes.ts';
import { bruteForce, clearanceAlong } from './support/route-oracle.js';
import { seeded } from './support/seeded.js';
import { SWEEP } from './support/sweep.js';
import { fieldOf, record, run, types, world } from './support/worlds.js';

const shapes = (text) => parseShapes(text).shapes;
const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
const park = (sim, x, y, radius) => sim.addCraft({ x, y, radius, handling: 'tank' });
const go = (craft, x, y) => setPilot(craft, { mode: 'goto', to: { x, y } });
const NEWS = ['arrive', 'no-route', 'wait'];

function settle(sim, mostSeconds = 60) {
  const end = sim.time + mostSeconds;
  do sim.step();
  while (!sim.still && sim.time < end);
  expect(sim.still).toBe(true);
}

describe.each(['tank', 'drift', 'walk'])('a %s pilot', (handling) => {
  const worldAt = (x, y, text = '') => world(text, { x, y, edges: 'clamp', handling });

  it.each([5, 30, 100])('goes round a parked craft of radius %d', (radius) => {
    const sim = worldAt(200, 225);
    park(sim, 400, 225, radius);
    const heard = record(sim, ...NEWS, 'touch');
    go(sim, 600, 225);
    settle(sim);
    expect([types(heard), sim.craft]).toMatchObject([['arrive'], near(600, 225)]);
  });

  it('goes round an asteroid that hardly moves', () => {
    const sim = worldAt(200, 225);
    fieldOf(sim, [{ x: 400, y: 225, vx: 1, vy: 0 }]);
    const heard = record(sim, ...NEWS, 'craft-state');
    go(sim, 600, 225);
    run(sim, 60 * 12);
    expect(types(heard)).toEqual(['arrive']);
  });

  it('takes the other door when a craft stands in the near one', () => {
    const sim = worldAt(300, 225, 'line 400,0 400,100; line 400,130 400,215; line 400,235 400,450');
    park(sim, 400, 225);
    const heard = record(sim, ...NEWS, 'touch');
    go(sim, 500, 225);
    settle(sim);
    expect([types(heard), sim.craft]).toMatchObject([['arrive'], near(500, 225)]);
  });

  it('waits at the only door and says so, sleeps, and goes on when it is free', () => {
    const sim = worldAt(300, 225, 'line 400,0 400,215; line 400,235 400,450');
    const other = park(sim, 400, 225);
    const heard = record(sim, ...NEWS, 'touch');
    go(sim, 500, 225);
    settle(sim);
    expect(types(heard)).toEqual(['wait']);
    expect(sim.view.craft.guidance).toMatchObject({ isWaiting: true, fallsShort: false });
    other.remove();
    settle(sim);
    expect([types(heard), sim.craft]).toMatchObject([['wait', 'arrive'], near(500, 225)]);
    expect(sim.view.craft.guidance.isWaiting).toBe(false);
  });

  const DEAD_END = 'polyline 300,218 500,218 500,232 300,232';

  it('backs out of a dead end to let another out, and both arrive', () => {
    const sim = worldAt(250, 225, DEAD_END);
    const other = sim.addCraft({ x: 320, y: 225 });
    const heard = record(sim, 'arrive', 'no-route', 'touch');
    go(sim, 490, 225);
    go(other, 200, 225);
    settle(sim);
    expect(types(heard)).toEqual(['arrive', 'arrive']);
    expect([sim.craft, other.craft]).toMatchObject([near(490, 225), near(200, 225)]);
  });

  it('waits, without going to and fro, behind one whose goal is in the dead end', () => {
    const sim = worldAt(250, 225, DEAD_END);
    const other = sim.addCraft({ x: 390, y: 225 });
    go(other, 400, 225);
    settle(sim);
    go(sim, 490, 225);
    settle(sim);
    expect(other.craft).toMatchObject(near(400, 225));
    expect(sim.view.craft.guidance.isWaiting).toBe(true);
  });

  it('gets out of a dead end that its chaser has followed it into', () => {
    const sim = worldAt(490, 225, DEAD_END);
    setPilot(sim.addCraft({ x: 250, y: 225, maxSpeed: 60 }), { mode: 'chase' });
    run(sim, 60 * 10);
    const heard = record(sim, 'arrive');
    go(sim, 100, 100);
    run(sim, 60 * 25);
    expect([types(heard), sim.craft]).toMatchObject([['arrive'], near(100, 100)]);
  });

  it('goes round a harmful zone, also one that comes later, and through it once it is gone', () => {
    const sim = worldAt(100, 225);
    const heard = record(sim, ...NEWS, 'craft-state');
    addZones(sim, shapes('rect 250,100 50,250'), { harmful: true });
    go(sim, 700, 225);
    run(sim, 20);
    const later = addZones(sim, shapes('rect 550,0 20,450'), { harmful: true });
    settle(sim);
    later.remove();
    settle(sim);
    expect([types(heard), sim.craft]).toMatchObject([['no-route', 'arrive'], near(700, 225)]);
  });

  it('holds its line if it is harmful, and its prey stands on it', () => {
    const sim = worldAt(400, 225);
    const guard = sim.addCraft({ x: 200, y: 225, heading: 90, harmful: true });
    setWaypoints(guard, [
      { x: 600, y: 225 },
      { x: 200, y: 225 },
    ]);
    setPilot(guard, { mode: 'patrol' });
    while (sim.craft.state === 'alive' && sim.time < 10) {
      sim.step();
      expect(guard.craft.y).toBeCloseTo(225, 6);
    }
    expect(sim.craft.state).toBe('destroyed');
  });

  it('goes on bit for bit from a snapshot taken while it gives way or goes round', () => {
    const build = () => {
      const sim = worldAt(150, 225, DEAD_END);
      park(sim, 220, 225, 20);
      addZones(sim, shapes('circle 220,180 30'), { harmful: true });
      go(sim, 490, 225);
      go(sim.addCraft({ x: 470, y: 225 }), 100, 225);
      return sim;
    };
    const sim = build();
    for (let i = 0; i < 24; i++) {
      const copy = build();
      copy.restore(JSON.parse(JSON.stringify(sim.snapshot())));
      for (const each of [sim, copy]) run(each, 29);
      expect(copy.snapshot()).toEqual(sim.snapshot());
    }
  });
});

it('keeps the clearance that the manual states, in its example', () => {
  const text = 'line 300,100 300,450';
  const sim = world(text, { x: 100, y: 200, radius: 10, edges: 'clamp' });
  const { points } = findRoute(sim, sim.craft, { x: 500, y: 200 });
  const line = points.flatMap((x, i) => (i % 2 ? [] : { x, y: points[i + 1] }));
  const clearance = clearanceAlong({ shapes: shapes(text), settings: sim.settings }, line);
  expect(clearance).toBeGreaterThanOrEqual(10 * 1.004 - 1e-9);
});

describe('pilots in random company', () => {
  /** A wall with doors, a dead end, a corridor for one, harmful zones, parked craft and a chaser. */
  function sceneOf(seed) {
    const random = seeded(seed);
    const some = (most, make) => Array.from({ length: Math.floor(random(0, most + 1)) }, make);
    const place = () => ({ x: random(20, 780), y: random(20, 430) });
    const [door, alley, passage] = [random(60, 200), random(50, 400), random(250, 400)];
    const walls = shapes(
      `line 400,-20 400,${door}; line 400,${door + 20} 400,${passage}; line 400,${passage + 14} 400,470;
       line 340,${passage} 460,${passage}; line 340,${passage + 14} 460,${passage + 14};
       polyline 600,${alley} 750,${alley} 750,${alley + 14} 600,${alley + 14}`,
    );
    const hazards = some(3, () => ({ kind: 'circle', ...place(), radius: random(10, 60) }));
    const nooks = [
      { x: 400, y: door + 10 },
      { x: random(345, 455), y: passage + 7 },
      { x: random(610, 740), y: alley + 7 },
    ];
    const taken = [];
    const freePlace = (radius, nookShare) => {
      for (;;) {
        const at =
          radius === 5 && random(0, 1) < nookShare ? nooks[Math.floor(random(0, 3))] : place();
        const scene = { shapes: [...walls, ...hazards, ...taken], settings: {} };
        if (clearanceAlong(scene, [at, at]) < radius * 1.3) continue;
        taken.push({ kind: 'circle', ...at, radius });
        return { ...at, radius };
      }
    };
    const parked = some(5, () => freePlace(random(0, 1) < 0.6 ? 5 : random(2, 70), 0.8));
    const trips = [0, ...some(3, () => 0)].map(() => [freePlace(5, 0.3), freePlace(5, 0.4)]);
    const chaser = random(0, 1) < 0.4 && freePlace(5, 0);
    return { walls, hazards, parked, trips, chaser };
  }

  function play(seed) {
    const { walls, hazards, parked, trips, chaser } = sceneOf(seed);
    const handling = ['tank', 'drift', 'walk'][seed % 3];
    const sim = world('', { edges: 'clamp', handling, ...trips[0][0] });
    sim.addObstacles(walls);
    addZones(sim, hazards, { harmful: true });
    for (const { x, y, radius } of parked) park(sim, x, y, radius);
    const pilots = trips.map(([from, to], i) => {
      const craft = i ? sim.addCraft(from) : sim.fleet[0];
      go(craft, to.x, to.y);
      return craft;
    });
    if (chaser) setPilot(sim.addCraft({ ...chaser, maxSpeed: 60 }), { mode: 'chase' });
    const heard = record(sim, ...NEWS, 'craft-state');
    do sim.step();
    while (!sim.still && sim.time < 70);
    expect(types(heard), `seed ${seed}`).not.toContain('craft-state');

    // The judge knows nothing of pilots. It takes parked craft for walls, or leaves them out.
    const judge = (discs, radius) =>
      bruteForce({ shapes: [...walls, ...hazards, ...discs], settings: sim.settings }, radius);
    const discs = parked.map((disc) => ({ kind: 'circle', ...disc }));
    const [roomy, loose] = [judge(discs, 5.4), judge([], 5)];
    return pilots.map((craft, i) => {
      const told = types(heard.filter(([, { craftId }]) => craftId === craft.id));
      const waits = craft.view.craft.guidance.isWaiting;
      const outcome = told.find((type) => type !== 'wait') ?? (waits ? 'wait' : 'silence');
      const hasCompany = trips.length > 1;
      let allowed = ['arrive', 'wait', 'no-route'];
      if (roomy(...trips[i]) < Infinity) allowed = hasCompany ? ['arrive', 'wait'] : ['arrive'];
      else if (loose(...trips[i]) === Infinity) allowed = ['no-route'];
      expect(allowed, `seed ${seed}, pilot ${i}`).toContain(outcome);
      return outcome;
    });
  }

  const seeds = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

  it('arrive if there is a way, and otherwise say why not', () => {
    expect(seeds(1, 6).flatMap(play)).toContain('arrive');
  });

  it('do so in many more worlds, where few have to wait', SWEEP, () => {
    const outcomes = [276, ...seeds(7, 150)].flatMap(play);
    const shareOf = (kind) => outcomes.filter((each) => each === kind).length / outcomes.length;
    expect(shareOf('wait')).toBeGreaterThan(0);
    expect(shareOf('arrive')).toBeGreaterThan(0.75);
  });
});
