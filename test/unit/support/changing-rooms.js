import { at, gapAlong, gapTo, inPolygon, piecesOf } from './oracle.js';
import { starRing } from './rooms.js';

const TOLERANCE = 1e-6;

/** The sides of a closed fence: one line, blocks that overlap, or posts too close to pass between. */
function fenceOf(random, ring) {
  const sides = piecesOf({ kind: 'polygon', rings: [ring] });
  const makers = [
    () => [{ kind: 'polyline', points: [...ring, ring[0], ring[1]], thickness: random(0, 4) }],
    () => [{ kind: 'polygon', as: 'outline', rings: [ring] }],
    () => sides.map(({ a, b }) => ({ kind: 'polyline', points: [a.x, a.y, b.x, b.y] })),
    () =>
      sides.flatMap(({ a, b }) => {
        const posts = Math.ceil(a.distance(b) / 3);
        return Array.from({ length: posts }, (_, i) => ({
          kind: 'circle',
          x: a.x + ((b.x - a.x) * i) / posts,
          y: a.y + ((b.y - a.y) * i) / posts,
          radius: 0,
        }));
      }),
  ];
  return makers[Math.floor(random(0, makers.length))]();
}

/** An obstacle on or beside a point. */
function intruder(random, { x, y }) {
  const [nearX, nearY] = [x + random(-20, 20), y + random(-20, 20)];
  const end = () => [nearX + random(-60, 60), nearY + random(-60, 60)];
  const makers = [
    () => ({ kind: 'circle', x: nearX, y: nearY, radius: random(0, 50) }),
    () => ({ kind: 'polygon', rings: [starRing(random, nearX, nearY, 70, 6)] }),
    () => ({
      kind: 'polyline',
      points: [...end(), nearX, nearY, ...end()],
      thickness: random(0, 12),
    }),
  ];
  return makers[Math.floor(random(0, makers.length))]();
}

/**
 * Drops obstacles on a craft that keeps to the fence of a closed pen, changes its radius and
 * restarts it, and throws at the first fault. `Simulation` is passed in for the soak.
 */
export function exerciseChanges(Simulation, random, changes) {
  const origin = random() < 0.3 ? 1e6 : 0;
  const pen = { rings: [starRing(random, origin, origin, 200, 9)] };
  const fence = fenceOf(random, pen.rings[0]);
  const fencePieces = fence.flatMap(piecesOf);
  const sim = new Simulation({ edges: 'open', x: origin, y: origin, radarRange: 0 });
  sim.addObstacles(fence);
  const groups = [0, 1, 2].map(() => ({ handle: sim.addObstacles([]), shapes: [] }));
  const place = () => at(sim.craft.x, sim.craft.y);
  const intruders = () => groups.flatMap(({ shapes }) => shapes);
  const isClear = (point, radius) =>
    [...fencePieces, ...intruders().flatMap(piecesOf)].every(
      (piece) => gapTo(point, piece) > radius - TOLERANCE,
    ) && !intruders().some((shape) => shape.rings && inPolygon(point, shape));

  for (let i = 0; i < changes; i++) {
    sim.moveBy(random(-200, 200), random(-200, 200));
    let from = place();
    const choice = random();
    if (choice < 0.25) sim.configure({ radius: random(2, 30) });
    else if (choice < 0.35) {
      from = at(origin, origin);
      sim.restart();
    } else {
      const group = groups[Math.floor(random(0, groups.length))];
      group.shapes = random() < 0.8 ? [intruder(random, from)] : [];
      group.handle.replace(group.shapes);
    }

    const [to, { radius }] = [place(), sim.settings];
    const fail = (fault) => {
      throw new Error(`${fault} in change ${i}: from ${from.x},${from.y} to ${to.x},${to.y}`);
    };
    if (!inPolygon(to, pen)) fail('left the pen');
    const hasMoved = from.distance(to) > TOLERANCE;
    if (hasMoved && isClear(from, radius + 2 * TOLERANCE)) fail('was pushed by nothing');
    if (isClear(to, radius)) continue;
    if (hasMoved) fail('was pushed into a wall');
    if (!sim.craft.colliding) fail('overlaps without a collision');
    // It may only stay if it is shut in, so no short, straight way out may be open.
    const pieces = [...fencePieces, ...intruders().flatMap(piecesOf)];
    for (let k = 0; k < 16; k++) {
      const [angle, length] = [random(0, 2 * Math.PI), random(0, 3 * radius)];
      const out = at(to.x + length * Math.cos(angle), to.y + length * Math.sin(angle));
      const sinksNoDeeper = (piece) =>
        gapTo(to, piece) > 0 && gapAlong(to, out, piece) >= Math.min(radius, gapTo(to, piece));
      if (isClear(out, radius * 1.2) && pieces.every(sinksNoDeeper)) fail('stayed by an open way');
    }
  }
}
