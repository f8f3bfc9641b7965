import { describe, expect, it, vi } from 'vitest';
import { addZones, parseShapes, setWaypoints, Simulation } from '../../src/core.ts';
import { findRoute, setPilot } from '../../src/routes.ts';
import { prepareStep } from '../../src/api/hosting.ts';
import { seeded } from './support/seeded.js';
import { fieldOf, record, run, types } from './support/worlds.js';
import { SWEEP } from './support/sweep.js';

const shapes = (text) => parseShapes(text).shapes;
const ZIGZAG = 'line 200,0 200,350; line 400,100 400,450; line 600,0 600,350';

function worldOf(text, settings) {
  const sim = new Simulation({ x: 50, y: 50, edges: 'clamp', handling: 'tank', ...settings });
  sim.addObstacles(shapes(text));
  return sim;
}

/** Steps until the world is at rest, and gives the main craft's way as a length. */
function settle(sim, mostSeconds = 60) {
  let length = 0;
  do {
    sim.step();
    length += sim.craft.speed / 60;
  } while (!sim.still && sim.time < mostSeconds);
  expect(sim.still).toBe(true);
  return length;
}

const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });

describe.each(['tank', 'drift', 'walk'])('a %s pilot', (handling) => {
  it.each([
    ['a zigzag', ZIGZAG],
    ['a gap 1% wider than it is', 'line 400,0 400,219.95; line 400,230.05 400,450'],
  ])('takes the short way through %s, touches nothing, and stops facing as asked', (_, text) => {
    const sim = worldOf(text, { handling });
    const goal = { x: 700, y: 50 };
    const shortest = findRoute(sim, sim.craft, goal).length;
    const heard = record(sim, 'arrive', 'touch', 'no-route');
    setWaypoints(sim, [{ ...goal, heading: 123 }]);
    setPilot(sim.fleet[0], { mode: 'waypoints' });
    expect(settle(sim) / shortest).toBeLessThan(1.08);
    expect(heard).toEqual([['arrive', { ...goal, craftId: 'main' }]]);
    expect(sim.craft).toMatchObject({
      ...near(700, 50),
      heading: expect.closeTo(123, 2),
      speed: 0,
    });
  });

  it('goes through its waypoints among random obstacles, within its limits', () => {
    for (let seed = 1; seed <= 8; seed++) {
      const random = seeded(seed);
      const place = () => ({ x: random(0, 800), y: random(0, 450) });
      const box = () => `rect ${Object.values(place())} ${random(0, 90)},${random(0, 90)}`;
      const limits = {
        maxSpeed: random(60, 400),
        acceleration: random(80, 600),
        turnRate: random(90, 400),
      };
      const sim = worldOf(Array.from({ length: 20 }, box).join('; '), {
        ...{ handling, ...limits, ...place() },
        edges: seed % 4 ? 'clamp' : 'wrap',
        yAxis: seed % 3 ? 'down' : 'up',
      });
      sim.step();
      const { hits } = sim.fleet[0];
      const goals = Array.from({ length: 4 }, place).filter((goal) =>
        findRoute(sim, sim.craft, goal),
      );
      const heard = record(sim, 'waypoint');
      sim.beforeStep(() =>
        expect(sim.craft.speed).toBeLessThanOrEqual(limits.maxSpeed * (1 + 1e-9)),
      );
      setWaypoints(sim, goals);
      setPilot(sim, { mode: 'waypoints' });
      while (heard.length < goals.length && sim.time < 120) sim.step();
      expect([heard.length, sim.fleet[0].hits], `seed ${seed}`).toEqual([goals.length, hits]);
    }
  });

  it('is one of twenty that swap sides through a door for one, with no touch', SWEEP, () => {
    const sim = worldOf('line 400,0 400,218; line 400,232 400,450', { handling });
    for (let i = 0; i < 20; i++) {
      const [x, y] = [i % 2 ? 650 : 150, 60 + 35 * (i >> 1)];
      const craft = i ? sim.addCraft() : sim.fleet[0];
      craft.configure({ x, y });
      setWaypoints(craft, [{ x: 800 - x, y }]);
      setPilot(craft, { mode: 'waypoints' });
    }
    const heard = record(sim, 'arrive', 'touch');
    settle(sim, 90);
    expect(types(heard)).toEqual(Array(20).fill('arrive'));
    for (const { craft, waypoints } of sim.fleet)
      expect(craft).toMatchObject(near(waypoints[0].x, waypoints[0].y));
  });

  it('goes round a craft that stands in its way, and lets one and an asteroid cross', () => {
    const sim = worldOf('', { handling, x: 50, y: 225, maxSpeed: 100 });
    sim.addCraft({ x: 150, y: 225, radius: 20, handling: 'tank' });
    sim.addCraft({ x: 400, y: 25, heading: 180, speed: 50, handling: 'drift', walls: 'stop' });
    fieldOf(sim, [{ x: 620, y: 440, vx: 0, vy: -30 }]);
    const heard = record(sim, 'touch', 'craft-state', 'arrive');
    setPilot(sim, { mode: 'goto', to: { x: 750, y: 225 } });
    run(sim, 60 * 16);
    expect(types(heard)).toEqual(['arrive']);
  });
});

describe('a pilot', () => {
  it.each([
    ['in a solid', 'rect 400,200 200,200', { x: 430, y: 300 }, [395, 300]],
    ['shut in', 'polyline 400,200 600,200 600,400 400,400 400,200', { x: 560, y: 300 }, [605, 300]],
    ['beyond a wall', 'line 300,0 300,450', { x: 700, y: 400 }, [295, 400]],
  ])('says that a goal %s has no route, and goes as near as it can', (_, text, to, [x, y]) => {
    const sim = worldOf(text);
    const heard = record(sim, 'arrive', 'no-route', 'touch');
    setPilot(sim, { mode: 'goto', to });
    settle(sim);
    expect(heard).toEqual([['no-route', { ...to, craftId: 'main' }]]);
    expect([sim.craft, sim.view.craft.guidance.fallsShort]).toMatchObject([near(x, y), true]);
  });

  it('uses a door as soon as it opens', () => {
    const sim = worldOf('');
    const door = sim.addObstacles(shapes('line 300,0 300,450'));
    setPilot(sim, { mode: 'goto', to: { x: 700, y: 50 } });
    settle(sim);
    door.remove();
    sim.step();
    expect(sim.view.craft.guidance.fallsShort).toBe(false);
    settle(sim);
    expect(sim.craft).toMatchObject(near(700, 50));
  });

  it('patrols round and round, while another chases the main craft round walls', () => {
    const sim = worldOf(ZIGZAG);
    const guard = sim.addCraft({ id: 'guard', x: 700, y: 50 });
    setWaypoints(guard, [
      { x: 700, y: 400 },
      { x: 700, y: 50 },
    ]);
    setPilot(guard, { mode: 'patrol' });
    setPilot(sim.addCraft({ x: 500, y: 200, harmful: true }), { mode: 'chase', chase: 'main' });
    const heard = record(sim, 'waypoint', 'craft-state');
    run(sim, 60 * 14);
    const indexes = heard.filter(([type]) => type === 'waypoint').map(([, { index }]) => index);
    expect(indexes.slice(0, 4)).toEqual([0, 1, 0, 1]);
    expect(heard).toContainEqual([
      'craft-state',
      expect.objectContaining({ craftId: 'main', state: 'destroyed' }),
    ]);
    expect(sim.fleet.map(({ hits }) => hits)).toEqual([0, 0, 0]);
  });

  it('gives up a trip when anyone steers, and takes up its waypoints again', () => {
    const sim = worldOf('');
    setWaypoints(sim, [{ x: 700, y: 50 }]);
    setPilot(sim, { mode: 'waypoints' });
    run(sim, 30);
    setPilot(sim, { mode: 'goto', to: { x: 50, y: 400 } });
    run(sim, 30);
    sim.setControls({ turn: -1 });
    sim.step();
    expect(sim.controls).toMatchObject({ turn: -1, thrust: 0 });
    sim.setControls({ turn: 0 });
    settle(sim);
    expect(sim.craft).toMatchObject(near(700, 50));
  });

  it('refuses bad orders by name, and keeps those that it has', () => {
    const sim = worldOf('');
    setPilot(sim, { mode: 'goto', to: { x: 9, y: 9 } });
    const before = sim.snapshot();
    expect(() => setPilot(sim, { mode: 'roam' })).toThrow(/orders.mode/);
    expect(() => setPilot(sim, { mode: 'goto' })).toThrow(/orders.to/);
    expect(() => setPilot('main', { mode: 'patrol' })).toThrow(/craft/);
    expect(() => worldOf('').restore(before)).toThrow(/call setPilot first/);
    expect(() => sim.restore({ ...before, pilots: [{ id: 'main' }] })).toThrow(
      /snapshot.pilots\[0\]/,
    );
    expect(sim.snapshot()).toEqual(before);
  });
});

describe('guidance', () => {
  it.each([
    ['down', 30],
    ['up', -30],
  ])(
    'with y %s tells a person the way to the next waypoint, and a cross-track error of %d',
    (yAxis, crossTrack) => {
      const sim = worldOf('', { yAxis });
      setWaypoints(sim, [
        { x: 450, y: 50 },
        { x: 450, y: 300 },
      ]);
      sim.setPose({ x: 410, y: 80 });
      expect(sim.view.craft.guidance).toMatchObject({ distance: 50, crossTrack, isPlanned: false });
    },
  );
});

describe('a world with pilots', () => {
  function build() {
    const sim = worldOf(`${ZIGZAG}; circle 300,225 30`);
    sim.addObstacles([{ ...shapes('line 200,350 200,450')[0], id: 'door' }]);
    addZones(sim, shapes('circle 100,200 40'), { once: true, opens: 'door' });
    setWaypoints(sim, [
      { x: 100, y: 200 },
      { x: 500, y: 400 },
    ]);
    setPilot(sim, { mode: 'waypoints' });
    const [guard, hunter] = ['drift', 'walk'].map((handling, i) =>
      sim.addCraft({ x: 300 + 200 * i, y: 400, handling }),
    );
    setWaypoints(guard, [
      { x: 300, y: 50 },
      { x: 300, y: 400 },
    ]);
    setPilot(guard, { mode: 'patrol' });
    setPilot(hunter, { mode: 'chase' });
    return sim;
  }
  const after = (sim, steps) => (run(sim, steps), sim.snapshot());

  it('repeats after a reset, and whatever is asked or planned ahead between steps', () => {
    const sim = build();
    const first = after(sim, 400);
    sim.reset();
    for (let i = 0; i < 400; i++) {
      while (!prepareStep(sim, () => true))
        findRoute(sim, { x: 9, y: 9 }, { x: 9, y: 9 + (i % 2) });
      if (i % 50 === 0) findRoute(sim, { x: 750, y: 9 }, { x: 250, y: 9 });
      sim.step();
    }
    expect(sim.snapshot()).toEqual(first);
  });

  it('ends its planning though a page asks for another route at every pause', () => {
    const sim = build();
    let pauses = 0;
    while (!prepareStep(sim, () => true) && ++pauses < 1000)
      findRoute(sim, { x: 750, y: 9 }, { x: 250, y: 9 });
    expect(pauses).toBeLessThan(1000);
    expect(after(sim, 100)).toEqual(after(build(), 100));
  });

  it('goes on bit for bit from any snapshot', () => {
    const sim = build();
    for (let i = 0; i < 14; i++) {
      const copy = build();
      copy.restore(JSON.parse(JSON.stringify(sim.snapshot())));
      expect(after(copy, 31)).toEqual(after(sim, 31));
    }
  });
});

describe('planning in slices', () => {
  it('pauses within the sweep from one place that sees very many corners', () => {
    const teeth = Array.from({ length: 600 }, (_, i) => {
      const [angle, reach] = [(i * Math.PI) / 300, i % 2 ? 220 : 215];
      return `${400 + reach * Math.cos(angle)},${225 + reach * Math.sin(angle)}`;
    });
    const lagoon = `polyline ${teeth.join(' ')} ${teeth[0]}; line 400,20 400,430`;
    const sim = worldOf(lagoon, { x: 390, y: 225, radius: 1 });
    setPilot(sim, { mode: 'goto', to: { x: 410, y: 225 } });
    const searches = vi.spyOn(sim.model.walls, 'search').mock.calls;
    const slices = [];
    for (let isReady = false; !isReady;) {
      const before = searches.length;
      isReady = prepareStep(sim, () => true);
      slices.push(searches.length - before);
    }
    expect(searches.length).toBeGreaterThan(600);
    expect(Math.max(...slices)).toBeLessThan(searches.length / 10);
  });
});
