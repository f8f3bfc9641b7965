import { addGame, contestOf, setWaypoints, Simulation } from '../../../src/core.ts';
import { Dive } from '../../../src/features/games/rules/dive.ts';
import { WORLD_EVENTS } from '../../../src/sim/events.ts';
import { clutter } from './rooms.js';
import { seeded } from './seeded.js';

const EVENTS = [...WORLD_EVENTS, 'change'];
const WAYPOINTS = [0, 1, 2, 3].map((i) => ({ x: 60 + 90 * i, y: 120, radius: 50 }));

/** A small, crowded world, and the handles that calls act on. */
export class Subject {
  sim = new Simulation({ width: 400, height: 240, staleAfter: 0.5 });
  groups = [0, 1, 2].map(() => this.sim.addObstacles([]));
  shapes = [[], [], []];
  waypoints = [];
  heard = [];

  constructor() {
    for (const type of EVENTS) this.sim.on(type, (detail) => this.heard.push([type, detail]));
  }

  /** A new world with the same obstacles, waypoints and systems, which has not run. */
  rebuilt() {
    const copy = new Subject();
    for (const i of [2, 0, 1]) copy.setShapes(i, this.shapes[i]);
    copy.setRoute(this.waypoints);
    if (this.dive) copy.dive = new Dive(copy.sim);
    if (this.field) copy.field = copy.sim.addAsteroids();
    if (this.game) copy.game = addGame(copy.sim);
    return copy;
  }

  setShapes(i, shapes) {
    this.shapes[i] = shapes;
    this.groups[i].replace(shapes);
  }

  setRoute(waypoints) {
    this.waypoints = waypoints;
    setWaypoints(this.sim, waypoints);
  }

  /** Removes a field, a game or a dive, or else adds it. */
  toggle(name, add) {
    this[name]?.remove();
    this[name] = this[name] ? undefined : add();
  }

  readEverything() {
    const { sim } = this;
    const { x, y } = sim.craft;
    const { asteroids, walls, craft } = sim.view;
    return [
      sim.contacts,
      sim.waypoints,
      sim.nearest(x, y),
      sim.cast(x, y, 30),
      sim.solidAt(9, 9),
      sim.timeToImpact(),
      sim.snapshot(),
      this.field?.list(),
      asteroids,
      walls,
      { ...craft },
    ];
  }
}

/** One call on a subject. Its numbers are drawn beforehand, so it is the same on every subject. */
function randomCall(random) {
  const pick = (...choices) => choices[Math.floor(random(0, choices.length))];
  const [x, y, group] = [random(0, 400), random(0, 240), pick(0, 1, 2)];
  const [dx, dy, count] = [random(-90, 90), random(-90, 90), pick(1, 1, 5, 40)];
  const shapes = pick([], clutter(random, x, y), clutter(random, 200, 120)).map((shape, i) => ({
    ...shape,
    id: pick(`${group} ${i}`, `${group} ${i}`, `${x} ${i}`),
  }));
  const settings = pick(
    { radius: random(2, 14) },
    { radarRange: random(0, 90) },
    { handling: pick('auto', 'tank', 'drift', 'external', 'external') },
    { walls: pick('slide', 'stop', 'bounce', 'ghost') },
    { edges: pick('auto', 'clamp', 'wrap', 'open') },
    { width: random(150, 400) },
    { seed: x },
    { yAxis: pick('down', 'up') },
    { respawnDelay: random(0, 2), recoveryTime: pick(0, 0.3) },
    { x, y },
  );
  const pose = pick({ x, y }, { x, y, heading: dx }, { heading: dy }, { vx: dx, vy: dy });
  const controls = { thrust: pick(1, 1, 0, -1), turn: pick(0, 1, -0.5), fire: random() < 0.4 };
  const steps = ({ sim }) => sim.advance(count * 6) || sim.step();
  const action = pick('start', 'start', 'pause', 'resume');
  return pick(
    ...[steps, steps, steps, steps],
    ({ sim }) => sim.setControls(controls),
    ({ sim }) => sim.setPose(pose),
    ({ sim }) => sim.moveBy(dx, dy),
    ({ sim }) => sim.moveBy(dx / 30, dy / 30),
    ({ sim }) => sim.configure(settings),
    ({ sim }) => sim.configure(settings),
    (subject) => subject.setShapes(group, shapes),
    (subject) => subject.setShapes(group, shapes),
    pick(
      ({ sim }) => sim.restart(),
      (subject) => subject.setRoute(WAYPOINTS.slice(group).map((point) => ({ ...point }))),
      (subject) => subject.toggle('field', () => subject.sim.addAsteroids({ speed: 150 })),
      (subject) => subject.toggle('game', () => addGame(subject.sim, { lives: 1, waves: 1 })),
      (subject) => subject.toggle('dive', () => new Dive(subject.sim)),
    ),
    pick(
      ({ field }) => field?.configure({ count: group, max: 30, speed: x }),
      ({ field }) => field && field.list().length < 6 && field.spawn({ x, y, vx: dx }),
      ({ field, game }) =>
        (field ?? game)?.configure({ asteroidRadius: 2 + y / 8, harmless: group === 0 }),
      ({ game }) => game?.[action](),
      ({ sim, dive }) => dive && contestOf(sim)?.start(),
    ),
  );
}

export function randomCalls(seed, count) {
  const random = seeded(seed);
  return Array.from({ length: count }, () => randomCall(random));
}
