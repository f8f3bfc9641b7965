import { at, gapAlong, gapTo, inPolygon, piecesOf } from './oracle.js';

const RADIUS = 5;
const TOLERANCE = 1e-6;

export function starRing(random, x, y, size, corners) {
  return Array.from({ length: corners }, (_, i) => {
    const angle = ((i + random(0, 0.9)) / corners) * 2 * Math.PI;
    const reach = size * random(0.3, 1);
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  }).flat();
}

/** One awkward obstacle near x,y. */
export function clutter(random, x, y) {
  const angle = random(0, 2 * Math.PI);
  const along = (length, turn = 0) => [
    x + length * Math.cos(angle + turn),
    y + length * Math.sin(angle + turn),
  ];
  const makers = [
    () => [{ kind: 'circle', x, y, radius: random() < 0.5 ? 0 : random(0, 30) }],
    () => [
      { kind: 'polygon', rings: [starRing(random, x, y, 60, 7), starRing(random, x, y, 15, 4)] },
    ],
    () => [{ kind: 'polyline', points: [...along(150), x, y, ...along(150, random(0.087, 1))] }],
    () => [
      {
        kind: 'polyline',
        points: [x, y, ...along(40), ...along(40), ...along(90)],
        thickness: random(0, 8),
      },
    ],
    () => [{ kind: 'polyline', points: [x, y, x, y] }],
    // Two posts whose gap is barely wider or narrower than the craft.
    () =>
      [[x, y], along(2 * RADIUS + random(-1, 1) * 10 ** -random(1, 9))].map(([x, y]) => ({
        kind: 'circle',
        x,
        y,
        radius: 0,
      })),
  ];
  return makers[Math.floor(random(0, makers.length))]();
}

/**
 * Makes random moves in one closed, cluttered room, and throws at the first fault. `Simulation` is
 * passed in so that the soak can run the built package.
 */
export function exerciseRoom(Simulation, random, moves) {
  const origin = random() < 0.3 ? 1e6 : 0;
  const walls = ['slide', 'slide', 'stop', 'bounce'][Math.floor(random(0, 4))];
  const room = { kind: 'polygon', as: 'free', rings: [starRing(random, origin, origin, 400, 12)] };
  const inside = Array.from({ length: 14 }, () =>
    clutter(random, origin + random(-200, 200), origin + random(-200, 200)),
  ).flat();
  const solids = inside.filter(({ kind }) => kind === 'polygon');
  const pieces = [room, ...inside].flatMap(piecesOf);
  const sim = new Simulation({ edges: 'open', walls, x: origin, y: origin, radarRange: 0 });
  sim.addObstacles([room, ...inside]);

  // A move may bend many times, so each leg is read as it is handed on, and checked.
  let path;
  sim.model.systems.add({ name: 'watcher', travelled: (passage) => (path = passage.path) });

  let angle = 0;
  for (let i = 0; i < moves; i++) {
    if (i % 200 === 0)
      sim.setPose({ x: origin + random(-150, 150), y: origin + random(-150, 150) });
    // Holding a course drives the craft into corners.
    if (random() < 0.3) angle = random(0, 2 * Math.PI);
    const length = 10 ** random(-2, 5);
    const [dx, dy] = [length * Math.cos(angle), length * Math.sin(angle)];
    const from = at(sim.craft.x, sim.craft.y);
    sim.moveBy(dx, dy);
    const to = at(sim.craft.x, sim.craft.y);
    const fail = (fault) => {
      throw new Error(
        `${fault}: ${walls} from ${from.x},${from.y} by ${dx},${dy} to ${to.x},${to.y}`,
      );
    };

    let last = from;
    for (const { x, y } of path.slice(1)) {
      const next = at(from.x + x, from.y + y);
      if (
        pieces.some(
          (piece) => isNear(last, next, piece) && gapAlong(last, next, piece) < RADIUS - TOLERANCE,
        )
      )
        fail('crossed a wall');
      last = next;
    }
    if (!(last.distance(to) < TOLERANCE)) fail('left its path');
    if (!inPolygon(to, room) || solids.some((solid) => inPolygon(to, solid)))
      fail('ended in a solid');
    if (from.distance(to) > length + TOLERANCE) fail('went too far');
    if (walls === 'bounce') continue;
    if ((to.x - from.x) * dx + (to.y - from.y) * dy < -TOLERANCE * length) fail('went backwards');
    const stoppedShort = path.length < 34 && to.distance(at(from.x + dx, from.y + dy)) > TOLERANCE;
    const touches = (point) => pieces.some((piece) => gapTo(point, piece) < RADIUS + TOLERANCE);
    const knot = path.length > 2 ? at(from.x + path[1].x, from.y + path[1].y) : to;
    if (stoppedShort && !touches(knot)) fail('was turned by nothing');
    if (walls !== 'slide' || from.distance(to) > 1e-12) continue;
    // Against one flat face, a glancing move must slide.
    const touching = pieces.filter((piece) => gapTo(to, piece) < RADIUS + 1e-3);
    const [{ a, b }] = touching;
    const sideways = Math.abs(dx * (b.x - a.x) + dy * (b.y - a.y)) / a.distance(b);
    if (touching.length === 1 && sideways > 1e-3) fail('snagged');
  }
}

function isNear(from, to, { a, b, radius }) {
  const reach = RADIUS + radius;
  return (
    Math.min(a.x, b.x) - reach < Math.max(from.x, to.x) &&
    Math.max(a.x, b.x) + reach > Math.min(from.x, to.x) &&
    Math.min(a.y, b.y) - reach < Math.max(from.y, to.y) &&
    Math.max(a.y, b.y) + reach > Math.min(from.y, to.y)
  );
}
