// Each peer moves frictionless, elastic discs among fixed segments. Its discs trade momentum, while
// a craft bounces off another as off a wall and drives back up to speed. Only the tunings that say
// so sweep disc against disc, and none reports touches. navdeck's step always does both.
import RAPIER from '@dimforge/rapier2d-compat';
import { Circle, Edge, World } from 'planck';
import { segmentsOf } from './nearest-peers.js';

await RAPIER.init();

function rapier({ shapes, craft, radius }, { sweeps, iterations }) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.numSolverIterations = iterations;
  world.lengthUnit = 2 * radius;
  const add = (collider, body) =>
    world.createCollider(collider.setFriction(0).setRestitution(1), body);
  const s = segmentsOf(shapes);
  for (let i = 0; i < s.length; i += 4)
    add(RAPIER.ColliderDesc.segment({ x: s[i], y: s[i + 1] }, { x: s[i + 2], y: s[i + 3] }));
  const bodies = craft.map(({ x, y, vx, vy }) => {
    const body = RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).setLinvel(vx, vy);
    return world.createRigidBody(body.lockRotations().setCanSleep(false).setCcdEnabled(sweeps));
  });
  for (const body of bodies) add(RAPIER.ColliderDesc.ball(radius), body);
  return {
    library: 'rapier',
    tuning: `${sweeps ? 'with' : 'no'} CCD, solver iterations: ${iterations}`,
    step: () => world.step(),
    places: () => bodies.map((body) => body.translation()),
  };
}

function planck({ shapes, craft, radius }, { sweeps, iterations }) {
  // Its tolerances suit bodies about one unit across.
  const unit = 2 * radius;
  const scaled = (x, y) => ({ x: x / unit, y: y / unit });
  const material = { density: 1, friction: 0, restitution: 1 };
  const world = new World({ allowSleep: false, continuousPhysics: sweeps });
  const ground = world.createBody();
  const s = segmentsOf(shapes);
  for (let i = 0; i < s.length; i += 4)
    ground.createFixture(new Edge(scaled(s[i], s[i + 1]), scaled(s[i + 2], s[i + 3])), material);
  const bodies = craft.map(({ x, y, vx, vy }) =>
    world.createDynamicBody({
      position: scaled(x, y),
      linearVelocity: scaled(vx, vy),
      fixedRotation: true,
      bullet: sweeps,
    }),
  );
  for (const body of bodies) body.createFixture(new Circle(radius / unit), material);
  return {
    library: 'planck',
    tuning: `${sweeps ? 'with' : 'no'} CCD, solver iterations: ${iterations}`,
    step: () => world.step(1 / 60, iterations, iterations),
    places: () =>
      bodies.map((body) => body.getPosition()).map(({ x, y }) => ({ x: x * unit, y: y * unit })),
  };
}

const TUNINGS = [
  { sweeps: false, iterations: 1 },
  { sweeps: false, iterations: 4 },
  { sweeps: true, iterations: 1 },
];

/** Every tuning of every peer. */
export const crowdPeers = (scene) =>
  [rapier, planck].flatMap((peer) => TUNINGS.map((tuning) => peer(scene, tuning)));
