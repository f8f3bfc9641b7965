// Seeded runs whose hashes are kept in test/fixtures/pins.json. Each takes the core's exports and
// uses the public API alone, so that any release can be asked for its hashes.
import { createHash } from 'node:crypto';
import { seeded } from './seeded.js';

const SCENERY = `rect 100,100 80,80; rect 180,100 80,80; circle 600,300 40; line 300,400 500,380;
  polyline 520,60 700,60 700,170; polygon 60,300 160,260 140,400; point 430,120; line 780,200 830,260`;
const ROUTE = [
  { x: 400, y: 200, radius: 60 },
  { x: 300, y: 300, radius: 120 },
  { x: 650, y: 150, radius: 140 },
];
const CRAFT_EVENTS = ['collision-start', 'collision-end', 'waypoint', 'craft-state', 'stale'];
const GAME_EVENTS = [...CRAFT_EVENTS, 'asteroid-break', 'score', 'scene'];
const ALL_EVENTS = [...GAME_EVENTS, 'contact-enter', 'contact-leave'];

function build(core, options) {
  const sim = new core.Simulation({ seed: 11, ...options });
  sim.addObstacles(core.parseShapes(SCENERY).shapes);
  core.setWaypoints(sim, structuredClone(ROUTE));
  return sim;
}

/** A visitor who holds each choice of keys for half a second. */
function steering(sim, seed) {
  const random = seeded(seed);
  const pick = (choices) => choices[Math.floor(random(0, choices.length))];
  return (step) => {
    if (step % 30) return;
    const [thrust, turn] = [pick([1, 1, 1, 0.5, 0, -1]), pick([0, 0, 1, -1, 0.3])];
    sim.setControls({ thrust, turn, fire: random() < 0.7 });
  };
}

/** A whole pose ten times a second, on a loop round a point. */
const looping = (sim, radius) => (step) => {
  if (step % 6) return;
  const angle = sim.time / 2;
  const [x, y] = [400 + radius * Math.cos(angle), 225 + (radius / 2) * Math.sin(angle)];
  sim.setPose({ x, y, heading: sim.time * 20 });
};

/** The id of the one craft is newer than the pins, and is no result. */
const isPinned = ([key]) => key !== 'craftId';
const sortKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).filter(isPinned).sort())
    : value;

/** Hashes all that can be seen of a world after each step. */
function hashOf(sim, drive, { steps = 900, events = ALL_EVENTS, extra } = {}) {
  const hash = createHash('sha256');
  const heard = Object.fromEntries(events.map((type) => [type, []]));
  for (const type of events) sim.on(type, (detail) => heard[type].push([sim.time, detail]));
  for (let step = 0; step < steps; step++) {
    drive(step);
    sim.step();
    const { craft, contacts, waypoints, stale } = sim;
    const seen = [craft, contacts, waypoints, stale, sim.timeToImpact(2), extra?.()];
    hash.update(JSON.stringify(seen, sortKeys));
  }
  return hash.update(JSON.stringify(heard, sortKeys)).digest('hex').slice(0, 16);
}

const gameHash = (sim, game, steps) =>
  hashOf(sim, steering(sim, 3), {
    steps,
    events: GAME_EVENTS,
    extra: () => [game.status, game.shots, sim.within(400, 225, 500)],
  });

/** For each stored snapshot: the world that it opens in, and what happens next. */
export const SAVED_WORLDS = {
  game(core) {
    const sim = build(core);
    const game = core.addGame(sim, { lives: 5 });
    return { sim, play: () => gameHash(sim, game, 700) };
  },
  fixes(core) {
    const sim = build(core, { handling: 'external', radarRange: 0, staleAfter: 1 });
    const drive = looping(sim, 90);
    return { sim, play: (steps = 500) => hashOf(sim, (i) => i < 400 && drive(i), { steps }) };
  },
  route(core) {
    const sim = build(core, { handling: 'drift', maxSpeed: 90 });
    return { sim, play: (steps = 1500) => hashOf(sim, steering(sim, 8), { steps }) };
  },
};

function* runsOf(core, readSnapshot) {
  for (const edges of ['clamp', 'wrap', 'open']) {
    for (const walls of ['slide', 'stop', 'bounce', 'ghost']) {
      for (const handling of ['tank', 'drift', 'external']) {
        const sim = build(core, { handling, walls, edges, maxSpeed: edges === 'open' ? 90 : 300 });
        const drive = handling === 'external' ? looping(sim, 410) : steering(sim, 1);
        yield [`${handling}, walls ${walls}, edges ${edges}`, () => hashOf(sim, drive)];
      }
    }
    for (const collisions of ['break', 'bounce', 'pass']) {
      const sim = build(core, { edges });
      const field = sim.addAsteroids({ count: 8, max: 14, speed: 140, collisions });
      const extra = () => field.list();
      yield [
        `asteroids ${collisions}, edges ${edges}`,
        () => hashOf(sim, steering(sim, 2), { extra }),
      ];
    }
    const sim = build(core, { edges });
    const game = core.addGame(sim, { waves: 3 });
    yield [`game, edges ${edges}`, () => gameHash(sim, game, 3000)];
  }
  for (const [name, open] of Object.entries(SAVED_WORLDS)) {
    const { sim, play } = open(core);
    yield [`snapshot v1-${name}`, () => (sim.restore(readSnapshot(`v1-${name}`)), play())];
  }
}

/** Each run's name, with the function that runs it and gives its hash. */
export const pinnedRuns = (core, readSnapshot) => [...runsOf(core, readSnapshot)];
