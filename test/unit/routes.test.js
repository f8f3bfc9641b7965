import { describe, expect, it } from 'vitest';
import { addZones, parseShapes, Simulation } from '../../src/core.ts';
import { findRoute } from '../../src/routes.ts';
import { at } from './support/oracle.js';
import {
  bruteForce,
  clearanceAlong,
  COARSENESS,
  gapRadiiOf,
  isInSolid,
  isWithinEdges,
} from './support/route-oracle.js';
import { LAYOUTS, placeIn, sceneOf } from './support/route-scenes.js';
import { seeded } from './support/seeded.js';
import { record, run, world } from './support/worlds.js';
import { SWEEP } from './support/sweep.js';

/** `ROUTE_SEEDS=50` makes a longer search. */
const SEEDS = Array.from({ length: Number(process.env.ROUTE_SEEDS ?? 3) }, (_, i) => i + 1);
const TRIPS = 3;
/** A route keeps this share of the radius farther off than it must. */
const MARGIN = 0.0048;
const ROUNDING = 1e-6;

const shapesOf = (text) => parseShapes(text).shapes;
const pointsOf = ({ points }) =>
  Array.from({ length: points.length / 2 }, (_, i) => at(points[2 * i], points[2 * i + 1]));
const legsOf = (points) => points.slice(1).map(({ x, y }, i) => [x - points[i].x, y - points[i].y]);
const lengthOf = (points) => legsOf(points).reduce((sum, leg) => sum + Math.hypot(...leg), 0);

/** A scene for a craft of radius 5. Its edges are open, unless the settings say otherwise. */
const sceneFrom = (text, settings) => ({
  shapes: shapesOf(text),
  settings: { left: 0, top: 0, width: 200, height: 200, edges: 'open', radius: 5, ...settings },
});

function worldOf({ shapes, settings }, start) {
  const sim = new Simulation({ ...settings, ...(start && { x: start.x, y: start.y }) });
  sim.addObstacles(shapes);
  return sim;
}

function distanceIn({ edges, width, height }, a, b) {
  const apart = (difference, loop) =>
    edges === 'wrap' ? difference - loop * Math.round(difference / loop) : difference;
  return Math.hypot(apart(a.x - b.x, width), apart(a.y - b.y, height));
}

/** It joins the two points, keeps clear of every wall, and can be driven without a collision. */
function expectSound(scene, route, from, to) {
  const { settings } = scene;
  expect(route).not.toBeNull();
  const points = pointsOf(route);
  expect(route.points.slice(0, 2)).toEqual([from.x, from.y]);
  expect(distanceIn(settings, points.at(-1), to)).toBeLessThan(ROUNDING);
  expect(route.length).toBeCloseTo(lengthOf(points), 6);
  expect(points.filter((point) => !isWithinEdges(settings, point))).toEqual([]);
  expect(clearanceAlong(scene, points)).toBeGreaterThan(settings.radius - ROUNDING);

  const sim = worldOf(scene, from);
  const collisions = record(sim, 'collision-start');
  for (const leg of legsOf(points)) sim.moveBy(...leg);
  // To stand against a wall is a collision, so an end that touches one brings its own.
  const isTouchedByEnd = ([, contact]) =>
    [from, to].some((end) => distanceIn(settings, end, contact) < settings.radius + ROUNDING);
  expect(collisions.filter((collision) => !isTouchedByEnd(collision))).toEqual([]);
  expect(distanceIn(settings, sim.craft, to)).toBeLessThan(ROUNDING);
}

/** The length of a route that has been found sound. */
function soundLength(scene, from, to) {
  const route = findRoute(worldOf(scene), from, to);
  expectSound(scene, route, from, to);
  return route.length;
}

const isFree = (scene, place, radius) =>
  !isInSolid(scene, place) && clearanceAlong(scene, [place]) >= radius;

/** Trips between places with room to spare. */
function tripsIn(scene, random, count = TRIPS) {
  const freePlace = () => {
    for (let tries = 0; tries < 10_000; tries++) {
      const place = placeIn(scene, random);
      if (isFree(scene, place, 1.01 * scene.settings.radius)) return place;
    }
    throw new Error('The scene has no room');
  };
  return Array.from({ length: count }, () => [freePlace(), freePlace()]);
}

const WORLDS = Object.keys(LAYOUTS)
  .flatMap((layout) => ['open', 'clamp', 'wrap'].map((edges) => ({ layout, edges })))
  .flatMap((kind, i) => SEEDS.map((seed) => ({ ...kind, seed: 100 * seed + i })));

describe.each(WORLDS)('among $layout, with $edges edges, seed $seed', ({ layout, edges, seed }) => {
  const generate = () => {
    const random = seeded(seed);
    const scene = sceneOf(layout, edges, random);
    return { random, scene, sim: worldOf(scene), radius: scene.settings.radius };
  };

  it('agrees with brute force', () => {
    const { random, scene, sim, radius } = generate();
    const [slim, wide] = [radius * (1 - COARSENESS), radius * (1 + MARGIN)];
    const [forSlimCraft, forWideCraft] = [bruteForce(scene, slim), bruteForce(scene, wide)];
    const marginShutsGap = gapRadiiOf(scene).some((fit) => fit >= slim && fit <= wide);
    for (const [from, to] of tripsIn(scene, random)) {
      const route = findRoute(sim, from, to);
      const most = forWideCraft(from, to);
      expect(route?.length ?? Infinity).toBeLessThanOrEqual(most + ROUNDING);
      if (!route) continue;
      expectSound(scene, route, from, to);
      const least = forSlimCraft(from, to);
      expect(route.length).toBeGreaterThan(least - ROUNDING);
      if (!marginShutsGap) expect(route.length).toBeLessThanOrEqual(1.005 * least);
    }
  });

  it('sets out from a wall, and arrives at one', () => {
    const { random, scene, sim, radius } = generate();
    const againstWall = (place) => {
      const { distance, bearing } = sim.nearest(place.x, place.y);
      const angle = (bearing * Math.PI) / 180;
      const north = scene.settings.yAxis === 'up' ? 1 : -1;
      const touching = {
        x: place.x + (distance - radius) * Math.sin(angle),
        y: place.y + (distance - radius) * Math.cos(angle) * north,
      };
      expect(clearanceAlong(scene, [touching])).toBeCloseTo(radius, 7);
      return isWithinEdges({ ...scene.settings, edges: 'clamp' }, touching) ? touching : place;
    };
    for (const trip of tripsIn(scene, random)) {
      const [from, to] = trip.map(againstWall);
      const route = findRoute(sim, from, to);
      if (findRoute(sim, ...trip)) expectSound(scene, route, from, to);
      else expect(route).toBeNull();
    }
  });

  it('finds the rest of a route from each of its points', () => {
    const { random, scene, sim, radius } = generate();
    for (const [from, to] of tripsIn(scene, random)) {
      const route = findRoute(sim, from, to) ?? findRoute(sim, from, from);
      const points = pointsOf(route);
      points.forEach((point, i) => {
        const rest = findRoute(sim, point, points.at(-1));
        expect(rest?.length).toBeLessThan(lengthOf(points.slice(i)) + MARGIN * radius);
      });
    }
  });

  it('has a way to stay put just where the craft fits', () => {
    const { random, scene, sim, radius } = generate();
    for (let i = 0; i < 10; i++) {
      const place = placeIn(scene, random);
      if (isFree(scene, place, radius * (1 + MARGIN)))
        expect(findRoute(sim, place, place).length).toBe(0);
      else if (!isFree(scene, place, radius - ROUNDING))
        expect(findRoute(sim, place, place)).toBeNull();
    }
  });

  it('answers after each change of the walls as a new world would', () => {
    const { random, scene } = generate();
    const trips = tripsIn(scene, random);
    const sim = new Simulation(scene.settings);
    const groups = new Map(scene.shapes.map((shape) => [shape, sim.addObstacles([shape])]));
    const answersOf = (world) => trips.map((trip) => findRoute(world, ...trip));
    expect(answersOf(sim)).toHaveLength(TRIPS);
    for (let change = 0; change < 6; change++) {
      const { x, y } = placeIn(scene, random);
      if (change % 2) {
        const shape = [...groups.keys()][Math.floor(random(0, groups.size))];
        groups.get(shape).remove();
        groups.delete(shape);
      } else {
        const [shape] = shapesOf(`line ${x},${y} ${x + random(-30, 30)},${y + random(-30, 30)}`);
        groups.set(shape, sim.addObstacles([shape]));
      }
      expect(answersOf(sim)).toEqual(answersOf(worldOf({ ...scene, shapes: [...groups.keys()] })));
    }
  });

  it('answers alike whatever the order of the obstacles and of the questions', () => {
    const { random, scene, sim } = generate();
    const trips = tripsIn(scene, random, 6);
    const other = new Simulation(scene.settings);
    for (const shape of scene.shapes.toReversed()) {
      other.addObstacles([shape]);
      findRoute(other, ...trips[0], { radius: 1 });
    }
    const backwards = trips.toReversed().map((trip) => findRoute(other, ...trip));
    expect(backwards.toReversed()).toEqual(trips.map((trip) => findRoute(sim, ...trip)));
  });
});

describe('a route', () => {
  it('is one line when nothing is in the way', () => {
    expect(findRoute(world(''), at(0, 0), at(30, 40))).toEqual({
      points: [0, 0, 30, 40],
      length: 50,
    });
  });

  it('goes round a circle by two tangents and an arc', () => {
    const shortest = 2 * Math.sqrt(100 ** 2 - 50 ** 2) + (50 * Math.PI) / 3;
    const length = soundLength(sceneFrom('circle 0,0 45'), at(-100, 0), at(100, 0));
    expect(length).toBeGreaterThan(shortest);
    expect(length).toBeLessThan(1.005 * shortest);
  });

  it('can be taken up again from any point of its bend, and can end at one', () => {
    const scene = sceneFrom('circle 0,0 20');
    const goal = at(40, 0);
    const points = pointsOf(findRoute(worldOf(scene), at(-40, 0), goal));
    points.forEach((point, i) => {
      const rest = lengthOf(points.slice(i));
      expect(soundLength(scene, point, goal)).toBeCloseTo(rest, 1);
      expect(soundLength(scene, goal, point)).toBeCloseTo(rest, 1);
    });
  });

  it('is found in open water, however far from the straight line it sets out', SWEEP, () => {
    const random = seeded(4);
    const place = () => at(random(0, 2000), random(0, 2000));
    const buoys = Array.from({ length: 300 }, place).map(({ x, y }) => `point ${x},${y}`);
    const text = [...buoys, 'polyline 300,400 1000,200 1000,1800 300,1600'].join(';');
    const open = worldOf(sceneFrom(text));
    // A wrapped world is swept whole, and this one's edges are too far off to be of use.
    const wrapped = worldOf(sceneFrom(text, { edges: 'wrap', width: 9000, height: 9000 }));
    const trips = Array.from({ length: 40 }, () => [place(), place()]);
    const lengthsIn = (sim) => trips.map((trip) => findRoute(sim, ...trip)?.length.toFixed(5));
    expect(lengthsIn(open)).toEqual(lengthsIn(wrapped));
    expect(lengthsIn(open).filter(Boolean).length).toBeGreaterThan(35);
  });

  it('runs on past a wrapped edge', () => {
    expect(findRoute(worldOf(sceneFrom('', { edges: 'wrap' })), at(190, 9), at(10, 9))).toEqual({
      points: [190, 9, 210, 9],
      length: 20,
    });
  });

  it('does not step out from a wall for a short way along it', () => {
    const sim = world('line -50,5 50,5');
    expect([1, 0].map((x) => findRoute(sim, at(0, 0), at(x, 0)).length)).toEqual([1, 0]);
  });

  it('follows a straight channel twice round a wrapped world', () => {
    const helix = [0, 50, 100, 150].map((y) => `line 0,${y} 200,${y + 50}`).join('; ');
    const length = soundLength(sceneFrom(helix, { edges: 'wrap' }), at(100, 50), at(100, 150));
    expect(length).toBeCloseTo(Math.hypot(400, 100), 6);
  });

  it("is for the main craft's radius unless another is given", () => {
    const sim = world('line 0,-50 0,-4; line 0,4 0,50', { x: -30 });
    const trip = [at(-30, 0), at(30, 0)];
    expect(findRoute(sim, ...trip).length).toBeGreaterThan(120);
    expect(findRoute(sim, ...trip, { radius: 3 }).length).toBe(60);
    sim.configure({ radius: 3 });
    expect(findRoute(sim, ...trip).length).toBe(60);
  });

  it('takes a craft of no size round a thin wall, and not through it', () => {
    const route = findRoute(world('line 0,-40 0,40'), at(-30, 0), at(30, 0), { radius: 0 });
    expect(route.length).toBeCloseTo(100, 1);
  });
});

describe.each([
  ['two walls', (gap) => `line 100,-9 100,90; line 100,${90 + gap} 100,209`],
  ['two long sides', (gap) => `rect 70,-9 60,99; rect 70,${90 + gap} 60,120`],
  ['two circles', (gap) => `circle 100,35 55; circle 100,${145 + gap} 55`],
  ['a circle and a side', (gap) => `circle 100,35 55; rect 70,${90 + gap} 60,120`],
  // The edge holds the craft's centre, so half of the craft may stick out.
  ["a wall's end and a clamped edge", (gap) => `line 100,${gap / 2} 100,209`],
])('the gap between %s', (_, walls) => {
  const [from, to] = [at(20, 30), at(180, 150)];

  it('is open when it is 1% wider than the craft', () => {
    const scene = sceneFrom(walls(10.1), { edges: 'clamp' });
    const shortest = bruteForce(scene, 5)(from, to);
    expect(soundLength(scene, from, to) / shortest).toBeCloseTo(1, 2);
  });

  it('is shut when it is narrower than the craft', () => {
    expect(findRoute(worldOf(sceneFrom(walls(9.99), { edges: 'clamp' })), from, to)).toBeNull();
  });
});

describe('an end of a route', () => {
  const wedge = (slope) => [
    `polyline 400,${-400 * slope} 0,0 400,${400 * slope}`,
    at((5 * Math.hypot(1, slope)) / slope, 0),
  ];

  it.each([
    ['a wall', 'line 0,-50 0,50', at(5, 0)],
    ["a wall's end", 'line 0,-50 0,50', at(3, 54)],
    ['a circle', 'circle 0,0 20', at(25, 0)],
    ['both sides of a corner', 'polyline 0,50 0,0 50,0', at(5, 5)],
    ['two circles', 'circle 0,-12 8; circle 0,12 8', at(5, 0)],
    ['both sides of a wedge', ...wedge(0.3)],
    ['both sides of a sharp wedge', ...wedge(0.02)],
  ])('may touch %s', (_, text, touching) => {
    const scene = sceneFrom(text);
    const behind = at(-60, -20);
    expect(soundLength(scene, touching, behind)).toBeCloseTo(
      soundLength(scene, behind, touching),
      6,
    );
  });

  it.each([
    ['in a solid', 'rect 80,80 40,40', at(100, 100)],
    ['in a circle', 'circle 100,100 30', at(100, 100)],
    ['in the hole of a solid', 'path M60 60h80v80h-80z M80 80v40h40v-40z', at(100, 100)],
    ['nearer to a wall than the radius', 'line 100,50 100,150', at(104.99, 100)],
    ['outside clamped edges', '', at(200.01, 100)],
  ])('cannot be %s', (_, text, place) => {
    const sim = worldOf(sceneFrom(text, { edges: 'clamp' }));
    expect(findRoute(sim, at(10, 10), place)).toBeNull();
    expect(findRoute(sim, place, at(10, 10))).toBeNull();
  });
});

describe('a door', () => {
  const trip = [at(0, 0), at(100, 0)];
  const door = { ...shapesOf('line 50,-10 50,10')[0], id: 'door' };
  const shutRoom = () => {
    const sim = world('polyline 50,-10 50,-50 -50,-50 -50,50 50,50 50,10');
    const group = sim.addObstacles([door]);
    expect(findRoute(sim, ...trip)).toBeNull();
    return { sim, group };
  };

  it('is used once it is removed', () => {
    const { sim, group } = shutRoom();
    group.remove();
    expect(findRoute(sim, ...trip).length).toBe(100);
  });

  it('is used while it stands open', () => {
    const { sim, group } = shutRoom();
    group.replace([{ ...door, points: [50, -10, 70, -10] }]);
    expect(findRoute(sim, ...trip).length).toBe(100);
    group.replace([door]);
    expect(findRoute(sim, ...trip)).toBeNull();
  });

  it('is used once a zone has opened it, and not after a reset', () => {
    const { sim } = shutRoom();
    addZones(sim, shapesOf('circle 0,30 5'), { opens: 'door' });
    sim.moveBy(0, 30);
    expect(findRoute(sim, ...trip).length).toBe(100);
    sim.reset();
    expect(findRoute(sim, ...trip)).toBeNull();
  });
});

describe('findRoute', () => {
  const place = { x: 0, y: 0 };

  it('follows a change of the edges', () => {
    const sim = worldOf(sceneFrom('line 100,0 100,200'), at(20, 100));
    const trip = [at(20, 100), at(180, 100)];
    expect(findRoute(sim, ...trip).length).toBeGreaterThan(250);
    sim.configure({ edges: 'clamp' });
    expect(findRoute(sim, ...trip)).toBeNull();
    sim.configure({ edges: 'wrap' });
    expect(findRoute(sim, ...trip).length).toBe(40);
  });

  it.each([
    ['from', [undefined, place]],
    ['from.x', [{ x: NaN, y: 0 }, place]],
    ['from.y', [{ x: 0 }, place]],
    ['to', [place, null]],
    ['to.x', [place, { x: '1', y: 0 }]],
    ['to.y', [place, { x: 0, y: Infinity }]],
    ['options', [place, place, 5]],
    ['radius', [place, place, { radius: -1 }]],
  ])('throws for a bad %s, and names it', (name, rest) => {
    expect(() => findRoute(world(''), ...rest)).toThrow(name);
  });

  it('never changes a run', () => {
    const runOf = (betweenSteps) => {
      const random = seeded(1);
      const scene = sceneOf('thin walls', 'wrap', random);
      const sim = worldOf(scene);
      const heard = record(sim, 'collision-start', 'collision-end', 'contact-enter', 'change');
      sim.addAsteroids({ count: 3, asteroidRadius: 3 });
      sim.setControls({ thrust: 1, turn: 0.2 });
      for (let i = 0; i < 100; i++) {
        betweenSteps(sim, placeIn(scene, random));
        run(sim, 3);
      }
      return { heard, snapshot: sim.snapshot(), revision: sim.view.revision };
    };
    const routes = [];
    const asked = runOf((sim, goal) => routes.push(findRoute(sim, sim.craft, goal)));
    expect(routes.filter(Boolean).length).toBeGreaterThan(10);
    expect(asked).toEqual(runOf(() => {}));
  });
});
