import { at, gapAlong, inPolygon, piecesOf } from './oracle.js';
import { clutter, starRing } from './rooms.js';

const TOLERANCE = 1e-6;
/** The side of a wrapped world. Its clutter keeps 50 clear of the edges. */
const SIDE = 820;
/** In a wrapped world a line is checked in stretches so short that only one copy can be in reach. */
const STRETCH = 50;

const pick = (random, choices) => choices[Math.floor(random(0, choices.length))];
const between = (a, b, share) => at(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
const minus = (a, b) => at(a.x - b.x, a.y - b.y);

/** A line as [from, to] stretches, each moved by whole loops to its copy nearest to 0,0. */
function stretchesOf(from, to, loop) {
  if (!loop) return [[from, to]];
  const count = Math.ceil(from.distance(to) / STRETCH) || 1;
  return Array.from({ length: count }, (_, i) => {
    const { x, y } = between(from, to, (i + 0.5) / count);
    const shift = at(loop * Math.round(x / loop), loop * Math.round(y / loop));
    return [i, i + 1].map((end) => minus(between(from, to, end / count), shift));
  });
}

/** How near a line comes to 0,0, or to any copy of it. */
function nearestApproach(from, to, loop) {
  let nearest = Infinity;
  for (const [a, b] of stretchesOf(from, to, loop)) {
    const { x, y } = minus(b, a);
    const share = Math.min(1, Math.max(0, -(a.x * x + a.y * y) / (x * x + y * y) || 0));
    nearest = Math.min(nearest, Math.hypot(a.x + x * share, a.y + y * share));
  }
  return nearest;
}

/** Where a way, which is a list of { time, x, y }, is at a time. */
function placeOn(way, time) {
  const end = way.findIndex((knot, i) => i > 0 && knot.time >= time);
  const [a, b] = [way[end - 1], way[end]];
  return between(a, b, (time - a.time) / (b.time - a.time) || 0);
}

/** The least distance between two that go their ways at the same time. */
function leastDistance(first, second, loop) {
  const times = [...new Set([...first, ...second].map(({ time }) => time))].sort((a, b) => a - b);
  const apart = times.map((time) => minus(placeOn(second, time), placeOn(first, time)));
  return Math.min(...apart.slice(1).map((to, i) => nearestApproach(apart[i], to, loop)));
}

function crossesWall(way, radius, { pieces, loop }) {
  const cuts = (from, to, piece) => {
    const [{ a, b }, reach] = [piece, radius + piece.radius];
    return (
      Math.min(a.x, b.x) - reach < Math.max(from.x, to.x) &&
      Math.max(a.x, b.x) + reach > Math.min(from.x, to.x) &&
      Math.min(a.y, b.y) - reach < Math.max(from.y, to.y) &&
      Math.max(a.y, b.y) + reach > Math.min(from.y, to.y) &&
      gapAlong(from, to, piece) < radius - TOLERANCE
    );
  };
  return way
    .slice(1)
    .flatMap(({ x, y }, i) => stretchesOf(at(way[i].x, way[i].y), at(x, y), loop))
    .some(([from, to]) => pieces.some((piece) => cuts(from, to, piece)));
}

/** A cluttered world: a closed room, one far from the origin, or one that wraps round 0,0. */
function arenaOf(random) {
  const kind = pick(random, ['room', 'room', 'far room', 'wrapped world']);
  const origin = kind === 'far room' ? 1e6 : 0;
  const loop = kind === 'wrapped world' ? SIDE : 0;
  const inside = Array.from({ length: pick(random, [0, 4, 12]) }, () =>
    clutter(random, origin + random(-200, 200), origin + random(-200, 200)),
  ).flat();
  const room = loop
    ? undefined
    : { kind: 'polygon', as: 'free', rings: [starRing(random, origin, origin, 400, 12)] };
  const shapes = room ? [room, ...inside] : inside;
  const solids = inside.filter((shape) => shape.kind === 'polygon');
  return {
    kind,
    origin,
    loop,
    shapes,
    pieces: shapes.flatMap(piecesOf),
    settings: loop
      ? { edges: 'wrap', left: -loop / 2, top: -loop / 2, width: loop, height: loop }
      : { edges: 'open' },
    isSolidAt: (point) =>
      (room && !inPolygon(point, room)) || solids.some((solid) => inPolygon(point, solid)),
  };
}

/** A place where a circle is clear of the walls and of some craft. */
function freePlace(random, arena, radius, others) {
  for (;;) {
    const { x, y } = at(arena.origin + random(-300, 300), arena.origin + random(-300, 300));
    const meets = (other) => Math.hypot(other.x - x, other.y - y) < other.radius + radius;
    if (arena.isSolidAt(at(x, y)) || others.some(meets)) continue;
    if (!crossesWall(standing({ x, y }), radius, arena)) return { x, y };
  }
}

const standing = ({ x, y }) => [0, 1].map((time) => ({ time, x, y }));

function crewOf(random, arena) {
  const fastest = pick(random, [2.5, 4, 6]);
  const crew = [];
  for (let left = Math.floor(2 * 20.5 ** random()); left > 0; left--) {
    const radius = pick(random, [5, 5, random(0.05, 2), random(2, 16)]);
    const maxSpeed = 10 ** pick(random, [random(-1, fastest), random(2, fastest), fastest]);
    crew.push({
      ...freePlace(random, arena, radius, crew),
      heading: random(0, 360),
      radius,
      maxSpeed,
      acceleration: Math.min(1e6, maxSpeed * 10 ** random(0, 2)),
      speed: pick(random, [0, maxSpeed]),
      turnRate: 1800,
      handling: pick(random, ['tank', 'drift', 'walk']),
      walls: pick(random, ['slide', 'slide', 'stop', 'bounce']),
    });
  }
  return crew;
}

/** Controls that make for a point, whatever the handling. */
function controlsToward(craft, point) {
  const { x, y } = minus(point, craft);
  const length = Math.hypot(x, y) || 1;
  const error = Math.atan2(x, -y) - (craft.heading * Math.PI) / 180;
  return { thrust: 1, turn: Math.sin(error), moveX: x / length, moveY: y / length };
}

/** The first fault in the ways that the craft have just gone, all at the same time. */
function faultIn(ways, fleet, arena) {
  for (const [i, way] of ways.entries()) {
    const { id, craft, settings } = fleet[i];
    const end = at(craft.x, craft.y);
    const miss = minus(way.at(-1), end);
    if (way.at(-1).time !== 1 || way.some(({ time }, k) => k > 0 && !(time >= way[k - 1].time)))
      return `${id} lost track of time`;
    if (!(nearestApproach(miss, miss, arena.loop) < TOLERANCE)) return `${id} left its path`;
    if (crossesWall(way, settings.radius, arena)) return `${id} crossed a wall`;
    if (arena.isSolidAt(end)) return `${id} ended in a solid`;
    for (let j = 0; j < i; j++) {
      const reach = settings.radius + fleet[j].settings.radius;
      const overlap = reach - leastDistance(way, ways[j], arena.loop);
      if (!(overlap <= TOLERANCE)) return `${id} overlapped ${fleet[j].id} by ${overlap}`;
    }
  }
  return undefined;
}

/**
 * Drives 2 to 40 craft at each other in one cluttered world, and throws at the first fault. Gives
 * how often two newly touched. `Simulation` is passed in so that the soak can run the built package.
 */
export function exerciseCrowd(Simulation, random, turns) {
  const arena = arenaOf(random);
  const [first, ...rest] = crewOf(random, arena);
  const sim = new Simulation({ ...arena.settings, radarRange: 0 });
  sim.addObstacles(arena.shapes);
  sim.fleet[0].configure(first);
  for (const options of rest) sim.addCraft(options);
  const { fleet } = sim;

  let touches = 0;
  sim.on('touch', ({ obstacle }) => (touches += obstacle.kind === 'craft' ? 1 : 0));
  // A craft that stays where it is may be told of too, before or after its move.
  const paths = new Map();
  const travelled = ({ path }, { id }) => path.some(({ x, y }) => x || y) && paths.set(id, path);
  sim.model.systems.add({ name: 'watcher', travelled });

  const steer = (handle) => {
    const chase = controlsToward(handle.craft, pick(random, fleet).craft);
    // Chasing the same craft packs them into a jam.
    const mob = controlsToward(handle.craft, fleet[0].craft);
    const [thrust, turn, moveX, moveY] = Array.from({ length: 4 }, () => random(-1, 1));
    handle.setControls(pick(random, [chase, mob, mob, { thrust, turn, moveX, moveY }]));
  };
  const actions = {
    step() {
      for (const handle of fleet) if (random() < 0.3) steer(handle);
      sim.step();
    },
    moveBy(handle, other) {
      const aim = Math.atan2(other.y - handle.craft.y, other.x - handle.craft.x);
      const angle = aim + pick(random, [0, random(-0.1, 0.1), random(-3.2, 3.2)]);
      const length = 10 ** random(-2, 4.5);
      handle.moveBy(length * Math.cos(angle), length * Math.sin(angle));
    },
    setPose(handle, other) {
      const spread = pick(random, [0, 10, 150]);
      handle.setPose({
        x: other.x + random(-spread, spread),
        y: other.y + random(-spread, spread),
      });
    },
  };

  for (let turn = 0; turn < turns; turn++) {
    const action = pick(random, [...Array(7).fill('step'), 'moveBy', 'moveBy', 'setPose']);
    const starts = fleet.map(({ craft }) => at(craft.x, craft.y));
    const actor = pick(random, fleet);
    paths.clear();
    actions[action](actor, pick(random, starts));
    const ways = fleet.map((handle, i) => {
      if (action === 'setPose' && handle === actor) return standing(handle.craft);
      const path = paths.get(handle.id) ?? standing({ x: 0, y: 0 });
      return path.map(({ time, x, y }) => ({ time, x: starts[i].x + x, y: starts[i].y + y }));
    });
    const fault = faultIn(ways, fleet, arena);
    if (fault)
      throw new Error(`${fault}: ${action} in turn ${turn}, ${fleet.length} in a ${arena.kind}`);
  }
  return touches;
}
