// Each peer's `step(report)` moves the asteroids and reports the pairs that overlap. None sweeps,
// bounces them or looks across the wrapped edges, all of which navdeck's step does.
import RAPIER from '@dimforge/rapier2d-compat';
import { System } from 'check2d';
import Flatbush from 'flatbush';
import Matter from 'matter-js';
import { AABB, BroadPhase, Settings } from 'planck';
import RBush from 'rbush';
import { RADIUS } from './swarm.js';

await RAPIER.init();

const REACH = 2 * RADIUS;

/** The asteroids in flat arrays, the quickest form for a peer that leaves moving to its user. */
class Flight {
  constructor({ side, asteroids }) {
    this.side = side;
    this.count = asteroids.length;
    this.xs = Float64Array.from(asteroids, ({ x }) => x);
    this.ys = Float64Array.from(asteroids, ({ y }) => y);
    this.dxs = Float64Array.from(asteroids, ({ vx }) => vx / 60);
    this.dys = Float64Array.from(asteroids, ({ vy }) => vy / 60);
  }

  move() {
    const { side, xs, ys, dxs, dys } = this;
    for (let i = 0; i < xs.length; i++) {
      const x = xs[i] + dxs[i];
      const y = ys[i] + dys[i];
      xs[i] = x < 0 ? x + side : x >= side ? x - side : x;
      ys[i] = y < 0 ? y + side : y >= side ? y - side : y;
    }
  }

  overlap(a, b) {
    const dx = this.xs[a] - this.xs[b];
    const dy = this.ys[a] - this.ys[b];
    return dx * dx + dy * dy < REACH * REACH;
  }
}

function flatbush(swarm, nodeSize) {
  const flight = new Flight(swarm);
  const { count, xs, ys } = flight;
  const step = (report) => {
    flight.move();
    const index = new Flatbush(count, nodeSize);
    for (let i = 0; i < count; i++) index.add(xs[i], ys[i]);
    index.finish();
    let a = 0;
    const visit = (b) => {
      if ((xs[b] > xs[a] || b > a) && flight.overlap(a, b)) report(a, b);
      return false;
    };
    // Half a window is enough, as the pair's western member finds the other.
    for (; a < count; a++) index.search(xs[a], ys[a] - REACH, xs[a] + REACH, ys[a] + REACH, visit);
  };
  return { library: 'flatbush', tuning: `rebuilt each step, node size ${nodeSize}`, step };
}

function rbush(swarm, nodeSize) {
  const flight = new Flight(swarm);
  const { xs, ys } = flight;
  const items = swarm.asteroids.map(({ x, y }, id) => ({ minX: x, minY: y, maxX: x, maxY: y, id }));
  const tree = new RBush(nodeSize);
  const step = (report) => {
    flight.move();
    for (const item of items) {
      item.minX = item.maxX = xs[item.id];
      item.minY = item.maxY = ys[item.id];
    }
    tree.clear().load(items);
    for (const { minX: x, minY: y, id: a } of items) {
      const window = { minX: x, minY: y - REACH, maxX: x + REACH, maxY: y + REACH };
      for (const { id: b } of tree.search(window)) {
        if ((xs[b] > x || b > a) && flight.overlap(a, b)) report(a, b);
      }
    }
  };
  return { library: 'rbush', tuning: `reloaded each step, node size ${nodeSize}`, step };
}

function check2d(swarm, padding) {
  const flight = new Flight(swarm);
  const system = new System();
  const bodies = swarm.asteroids.map(({ x, y }, id) =>
    system.createCircle({ x, y }, RADIUS, { padding, userData: { id } }),
  );
  const step = (report) => {
    flight.move();
    bodies.forEach((body, i) => body.setPosition(flight.xs[i], flight.ys[i]));
    system.checkAll(({ a, b }) => void report(a.userData.id, b.userData.id));
  };
  return { library: 'check2d', tuning: `padding ${padding}`, step };
}

function matter(swarm) {
  const flight = new Flight(swarm);
  // Its circles are many-sided polygons. Squares move faster, and an exact test follows.
  const bodies = swarm.asteroids.map(({ x, y }, id) =>
    Matter.Bodies.rectangle(x, y, REACH, REACH, { id }),
  );
  const detector = Matter.Detector.create();
  Matter.Detector.setBodies(detector, bodies);
  const step = (report) => {
    flight.move();
    bodies.forEach((body, i) =>
      Matter.Body.setPosition(body, { x: flight.xs[i], y: flight.ys[i] }),
    );
    for (const { bodyA, bodyB } of Matter.Detector.collisions(detector)) {
      if (flight.overlap(bodyA.id, bodyB.id)) report(bodyA.id, bodyB.id);
    }
  };
  return { library: 'matter-js', tuning: 'its detector alone', step };
}

function planck(swarm, padding) {
  const flight = new Flight(swarm);
  const { count, xs, ys, dxs, dys } = flight;
  const broadPhase = new BroadPhase();
  const box = new AABB();
  const boxOf = (i) => {
    box.lowerBound.setNum(xs[i] - RADIUS, ys[i] - RADIUS);
    box.upperBound.setNum(xs[i] + RADIUS, ys[i] + RADIUS);
    return box;
  };
  // The padding is a global setting, and the tunings take turns.
  Settings.aabbExtension = padding;
  const proxies = swarm.asteroids.map((_, i) => broadPhase.createProxy(boxOf(i), i));
  // As in its own world, a pair is kept for as long as the padded boxes overlap.
  const near = new Set();
  const note = (a, b) => near.add(Math.min(a, b) * count + Math.max(a, b));
  const step = (report) => {
    Settings.aabbExtension = padding;
    flight.move();
    for (let i = 0; i < count; i++) {
      broadPhase.moveProxy(proxies[i], boxOf(i), { x: dxs[i] * padding, y: dys[i] * padding });
    }
    broadPhase.updatePairs(note);
    for (const pair of near) {
      const [a, b] = [Math.floor(pair / count), pair % count];
      if (flight.overlap(a, b)) report(a, b);
      else if (!broadPhase.testOverlap(proxies[a], proxies[b])) near.delete(pair);
    }
  };
  return { library: 'planck', tuning: `its broad phase alone, padding ${padding}`, step };
}

function rapier({ asteroids }) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.numSolverIterations = 1;
  world.lengthUnit = REACH;
  const ids = new Map();
  asteroids.forEach(({ x, y, vx, vy }, id) => {
    const body = RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).setLinvel(vx, vy);
    const ball = RAPIER.ColliderDesc.ball(RADIUS)
      .setSensor(true)
      .setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
    ids.set(world.createCollider(ball, world.createRigidBody(body)).handle, id);
  });
  // It moves the bodies itself, unwrapped, and reports each overlap once, as it begins.
  const events = new RAPIER.EventQueue(true);
  const step = (report) => {
    world.step(events);
    events.drainCollisionEvents((a, b, begun) => begun && report(ids.get(a), ids.get(b)));
  };
  // It searches before it moves, so it starts one move ahead.
  world.step(events);
  return { library: 'rapier', tuning: 'sensors, one solver iteration', step };
}

/** Every tuning of every peer. */
export const fieldPeers = (swarm) => [
  ...[4, 8, 16].map((nodeSize) => flatbush(swarm, nodeSize)),
  ...[9, 16].map((nodeSize) => rbush(swarm, nodeSize)),
  ...[16, 40].map((padding) => check2d(swarm, padding)),
  matter(swarm),
  ...[8, 16, 32].map((padding) => planck(swarm, padding)),
  rapier(swarm),
];
